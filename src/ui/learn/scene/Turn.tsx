// A call to the model in a lesson's story: as one line, or open with its words, its calls and their results.

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { endOf, replyOf, type CallView, type TurnView } from "../../../views/turns";
import { Badge } from "../../controls/Badge";
import { Code } from "../../controls/Code";
import { Folded } from "../../controls/Folded";
import { Markdown } from "../../controls/Markdown";
import { useMessages } from "../../i18n/catalogue";
import { useMoment } from "../../state/moment";
import { Outcome, subjectOf } from "../../turns/CallCard";
import { messages } from "../../turns/messages";
import { ParsedText } from "../../turns/ParsedText";
import { decisionOf } from "../../turns/PlannerRow";
import { Retries } from "../../turns/Retries";
import { Speech } from "../../turns/Speech";
import { refusalHeading, TurnAlerts } from "../../turns/TurnAlerts";
import { Speaker } from "../../turns/TurnCard";
import { CallLine, OpenCall } from "./OpenCall";

export function FoldedTurn({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, moveTo } = useMoment();

  const isPlanner = turn.role === "planner";
  // What the planner made of the open turn is part of the news, so it is not cut short.
  const isVerdict = isPlanner && turn.seq > cursor;
  const calls = turn.calls.map(({ call }) => `${call.name}(${subjectOf(call)})`).join(" ");
  const said = isPlanner ? decisionOf(turn, t) : (replyOf(turn)?.message.content ?? t("thinking"));
  const telling = turn.calls.find(wentWrong) ?? turn.calls.at(-1);

  // The line gives way to the open turn, so its row takes the keyboard's focus.
  function open({ currentTarget }: MouseEvent): void {
    currentTarget.closest("li")?.focus({ preventScroll: true });
    moveTo(endOf(turn));
  }

  return (
    <button
      type="button"
      aria-expanded={false}
      className="flex min-h-6 w-full items-center gap-2 text-left text-muted hover:text-ink"
      onClick={open}
    >
      <Badge tone={isPlanner ? "harness" : "model"} className="max-w-1/2">
        <Who turn={turn} />
      </Badge>
      <span className={clsx("min-w-0 flex-1", !isVerdict && "truncate")}>
        {calls ? <span className="font-mono text-xs">{calls}</span> : said}
        {isPlanner && turn.refusal && t(refusalHeading(turn))}
      </span>
      {!isPlanner && turn.refusal && <Badge tone="harness">{t("refused")}</Badge>}
      {telling && <Outcome call={telling} isWaiting={view.turns.waits.has(telling)} />}
      <ChevronRight aria-hidden className="size-3.5 shrink-0" />
    </button>
  );
}

function wentWrong({ finished }: CallView): boolean {
  const { message, details } = finished ?? {};
  if (details?.kind === "tests") return !details.report.ok;

  return details?.kind === "command" ? details.exitCode !== 0 : Boolean(message?.isError);
}

export function OpenTurn({ turn }: { turn: TurnView }): ReactNode {
  const isPlanner = turn.role === "planner";
  const asked = replyOf(turn)?.message.calls ?? [];
  const notBegun = asked.filter(({ id }) => !turn.calls.some(({ call }) => call.id === id));

  return (
    <div className="flex flex-col gap-1.5">
      <Speech seq={endOf(turn)} who={<Who turn={turn} />} tone={isPlanner ? "harness" : "model"}>
        <Words turn={turn} />
      </Speech>
      <Retries turn={turn} />
      {turn.calls.map((call) => (
        <OpenCall key={call.seq} view={call} />
      ))}
      {notBegun.map((call, index) => (
        <div key={index} className="rounded-control border border-dashed border-edge bg-panel">
          <CallLine call={call} />
        </div>
      ))}
      <TurnAlerts turn={turn} />
    </div>
  );
}

/** In a narrow panel, the rail is left to say that a turn is a sub-agent's. */
function Who({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  return turn.role === "planner" ? t("planner") : <Speaker turn={turn} laneClasses={turn.within && "@max-md:hidden"} />;
}

function Words({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const request = useMoment().view.events[turn.seq];
  const { content, reasoning } = replyOf(turn)?.message ?? {};

  if (content === undefined) return !turn.ending && <span className="text-muted">{t("thinking")}</span>;
  if (turn.role === "planner")
    return (
      <>
        {decisionOf(turn, t)}
        <Code text={content} lines={6} />
      </>
    );

  return (
    <>
      {reasoning && <p className="text-muted">{reasoning}</p>}
      {request?.type === "model.requested" && request.request.expects === "react" ? (
        <ParsedText text={content} parse={turn.parse} className="text-xs in-[.presenting]:leading-normal" />
      ) : (
        <Folded text={content}>{(shown) => <Markdown text={shown} />}</Folded>
      )}
    </>
  );
}
