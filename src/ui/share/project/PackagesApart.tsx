// Says that what is shared only names its packages, and gives them as a file of their own.

import type { ReactNode } from "react";
import type { Packages } from "../../../core/packages";
import { sizeText } from "../../../workspace/packages/limits";
import { Button } from "../../controls/Button";
import { download } from "../../controls/download";
import { Failure } from "../../controls/Failure";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { useMutation } from "../../state/queries";
import { worker } from "../../state/worker";
import { messages } from "./messages";

export function PackagesApart({ packages }: { packages: Packages }): ReactNode {
  const t = useMessages(messages);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => worker.askFiles((it) => it.exportPackages(packages)),
    onSuccess: ({ fileName, text }) => download(fileName, text),
  });

  const action = (
    <Button size="small" disabled={isPending} onClick={() => mutate()}>
      {t("downloadPackages")}
    </Button>
  );

  return (
    <>
      <Notice action={action}>{t("packagesApart", { size: sizeText(packages.bytes) })}</Notice>
      <Failure error={error} />
    </>
  );
}
