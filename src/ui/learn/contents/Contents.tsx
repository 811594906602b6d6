// Learn's first page: the path through the lessons, the tools, and the lessons that the user has opened.

import { Columns2, ScanText, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { hrefOf } from "../../app/route";
import { useMessages } from "../../i18n/catalogue";
import { LessonPath } from "./LessonPath";
import { messages } from "./messages";
import { OpenedLessons } from "./OpenedLessons";

export function Contents(): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-6 p-3 text-base md:p-5">
      <LessonPath />

      <section aria-label={t("tools")} className="flex flex-col gap-2">
        <h3 className="text-[1rem] font-semibold">{t("tools")}</h3>
        <div className="grid gap-2 sm:grid-cols-2">
          <Tool page="lockstep" icon={Columns2} title={t("lockstep")} hint={t("lockstepHint")} />
          <Tool page="parser" icon={ScanText} title={t("bench")} hint={t("benchHint")} />
        </div>
      </section>

      <OpenedLessons />
    </div>
  );
}

interface ToolProps {
  page: string;
  icon: LucideIcon;
  title: string;
  hint: string;
}

function Tool({ page, icon: Icon, title, hint }: ToolProps): ReactNode {
  return (
    <a
      href={hrefOf({ screen: "learn", path: [page] })}
      className="flex items-center gap-3 rounded-panel border bg-panel p-3 hover:border-edge hover:bg-selected"
    >
      <Icon aria-hidden className="size-9 shrink-0 rounded-control bg-tool-soft p-2 text-tool" />
      <span className="flex min-w-0 flex-col">
        <span className="font-semibold">{title}</span> <span className="text-sm text-muted">{hint}</span>
      </span>
    </a>
  );
}
