// How far a model has come: into storage, and then into memory.

import type { ReactNode } from "react";
import type { Transfer } from "../../client/worker";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { attempt } from "../state/failure";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { useRuntimeStatus } from "./watch";

export function TransferProgress({
  transfer: { name, bytes, size, bytesPerSecond },
}: {
  transfer: Transfer;
}): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();

  const secondsLeft = size && bytesPerSecond && Math.ceil((size - bytes) / bytesPerSecond);
  const figures = [
    size ? t("bytesOf", { bytes: formats.bytes(bytes), size: formats.bytes(size) }) : formats.bytes(bytes),
    bytesPerSecond === 0 && t("stalled"),
    bytesPerSecond && t("bytesPerSecond", { bytes: formats.bytes(bytesPerSecond) }),
    secondsLeft && t("timeLeft", { time: formats.duration(secondsLeft * 1000) }),
  ];

  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-2">
      <progress aria-label={t("storing", { name })} className="w-full" value={size && bytes} max={size} />
      <Button size="small" onClick={() => attempt(worker.askModels((it) => it.cancelTransfer(name)))}>
        {terms("cancel")}
      </Button>
      <span className="col-span-2 text-xs text-muted tabular-nums">{figures.filter(Boolean).join(" · ")}</span>
    </div>
  );
}

export function LoadingModel(): ReactNode {
  const t = useMessages(messages);
  const doing = useRuntimeStatus(true)?.activity.kind;

  return (
    <label className="flex grow items-center gap-2 text-muted">
      {t(doing === "reading" || doing === "writing" ? "afterReply" : "loading")}
      <progress className="flex-1" />
    </label>
  );
}
