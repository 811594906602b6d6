// One line that says what the model in the browser is doing, on what, and how fast.

import { clsx } from "clsx";
import { Cpu } from "lucide-react";
import type { ReactNode } from "react";
import type { RuntimeStatus } from "../../client/worker";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { messages } from "./messages";
import { useRuntimeStatus } from "./watch";

const AT_REST: RuntimeStatus = { activity: { kind: "idle" }, waiting: 0 };

/** `isAtWork` says that requests may come at any moment. */
export default function Activity({ isAtWork, className }: { isAtWork: boolean; className?: string }): ReactNode {
  const t = useMessages(messages);
  const { number } = useFormats();
  const { activity, device, tokensPerSecond, waiting } = useRuntimeStatus(isAtWork) ?? AT_REST;

  function doing(): string {
    switch (activity.kind) {
      case "idle":
        if (!device) return t("unloaded");
        return tokensPerSecond ? t("lastSpeed", { speed: number(tokensPerSecond) }) : t("ready");
      case "loading":
        return t("loading");
      case "reading":
        return activity.total
          ? t("readingOf", { read: number(activity.read ?? 0), count: activity.total })
          : t("reading");
      case "writing":
        return t("writing", { speed: number(activity.tokensPerSecond) });
    }
  }

  const reading = activity.kind === "reading" ? activity : undefined;
  const where = device && (device.usesGpu ? "WebGPU" : t("onThreads", { count: device.threads }));

  return (
    <div
      role="group"
      aria-label={t("activity")}
      className={clsx("flex shrink-0 items-center gap-2 text-xs text-muted tabular-nums", className)}
    >
      <Cpu aria-hidden className="size-3.5 shrink-0" />
      <span className="truncate">
        {waiting > 0 && `${t("waiting", { count: waiting })} · `}
        {doing()}
        {Boolean(reading?.cached) && ` · ${t("cached", { count: reading?.cached ?? 0 })}`}
      </span>
      {(reading || activity.kind === "loading") && (
        <progress aria-label={doing()} className="w-20 shrink-0" value={reading?.read} max={reading?.total} />
      )}
      <span className="ml-auto shrink-0">{where}</span>
    </div>
  );
}
