// Says which packages a workspace has, since its list of files never shows them.

import { Package } from "lucide-react";
import type { ReactNode } from "react";
import type { Packages } from "../../core/packages";
import { sizeText } from "../../workspace/packages/limits";
import { useMessages } from "../i18n/catalogue";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";

const LOOK_AGAIN_MS = 1000;

export function PackageLine({ packages: { id, names, bytes } }: { packages: Packages }): ReactNode {
  const t = useMessages(messages);
  const { data: isHere } = useQuery({
    queryKey: ["packages", id],
    queryFn: () => worker.ask((it) => it.hasPackages(id)),
    // They may be imported at any time, in this tab or another.
    refetchInterval: ({ state }) => state.data === false && LOOK_AGAIN_MS,
  });
  const list = names.join(", ");

  return (
    <p role="note" className="flex shrink-0 items-center gap-1.5 border-t px-2.5 py-1 text-xs text-muted">
      <Package aria-hidden className="size-3.5 shrink-0" />
      <span className="truncate" title={list}>
        {t("packages", { list })}
      </span>
      <span className="shrink-0">· {isHere === false ? t("packagesMissing") : sizeText(bytes)}</span>
    </p>
  );
}
