// One run in the list: what it was asked, what it answered, and for a fork what it changed.

import { CornerDownRight, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { RunInfo } from "../../worker/exchange";
import { hrefOf } from "../app/route";
import { Badge } from "../controls/Badge";
import { IconButton } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { StopBadge } from "../controls/StopBadge";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { useTerms } from "../i18n/terms";
import { useLoopTitles } from "../state/built-ins";
import { messages } from "./list-messages";
import { modelName } from "./model-name";

const DEEPEST_INDENT = 6;
/** Models are fond of it, and one line has no room for Markdown. */
const BOLD = /\*\*(\S[^*]*)\*\*/g;

interface RunRowProps {
  run: RunInfo;
  depth: number;
  isTicked: boolean;
  onTick: (on: boolean) => void;
  onRename: () => void;
  onDelete: () => void;
}

export function RunRow({ run, depth, isTicked, onTick, onRename, onDelete }: RunRowProps): ReactNode {
  const t = useMessages(messages);
  const loopTitle = useLoopTitles();
  const terms = useTerms();
  const { id, title, date, loop, steps, answer, stopReason, warning, standing, parent, isUnsaved } = run;
  const when = new Date(date).toLocaleString(locales[useLanguage()], { dateStyle: "medium", timeStyle: "medium" });
  const facts = [loopTitle(loop), modelName(run, terms), t("steps", { count: steps }), when];

  return (
    <div className="flex flex-wrap items-center gap-x-2 border-b px-3 py-2">
      <Checkbox aria-label={t("select", { title })} checked={isTicked} onChange={onTick} />
      {depth > 0 && (
        <CornerDownRight
          aria-hidden
          className="size-4 text-muted"
          style={{ marginLeft: Math.min(depth - 1, DEEPEST_INDENT) * 20 }}
        />
      )}
      <div className="min-w-0 flex-1 basis-40 max-sm:basis-3/4">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <a
            className="truncate leading-6 font-semibold hover:underline"
            href={hrefOf({ screen: "playground", params: { run: id } })}
          >
            {title}
          </a>
          {parent && <ForkNote {...parent} />}
        </div>
        {answer && <p className="truncate">{answer.replace(BOLD, "$1")}</p>}
        <p className="text-xs wrap-anywhere text-muted sm:truncate">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {isUnsaved && <Badge tone="failed">{t("unsaved")}</Badge>}
      {run.gateway && <Badge tone="model">{t("watched")}</Badge>}
      <StopBadge reason={stopReason} warning={warning} standing={standing} />
      <IconButton icon={Pencil} label={t("renameRun", { title })} onClick={onRename} />
      <IconButton icon={Trash2} label={t("deleteRun", { title })} onClick={onDelete} />
    </div>
  );
}

function ForkNote({ turn = 0, change }: NonNullable<RunInfo["parent"]>): ReactNode {
  const t = useMessages(messages);
  const what = change && (change.kind === "retry" ? t("retry") : t(change.kind, change));

  return (
    <span className="line-clamp-2 text-xs wrap-anywhere text-harness sm:line-clamp-1">
      {[t("fork", { turn }), what].filter(Boolean).join(" · ")}
    </span>
  );
}
