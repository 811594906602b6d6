// Says that a packages file has been taken in. There is nothing in it to open.

import type { ReactNode } from "react";
import { Button } from "../../controls/Button";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "./messages";

export function PackagesReady({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);

  return (
    <>
      <p role="status">{t("packagesReady")}</p>
      <Button variant="primary" className="self-end" onClick={onClose}>
        {t("done")}
      </Button>
    </>
  );
}
