// One reply from the model, as it streams and once it is whole, with the calls that it made.

import { use, type ReactNode } from "react";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import { holds } from "../../views/search";
import { endOf, replyOf, type TurnView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { Folded } from "../controls/Folded";
import { Markdown } from "../controls/Markdown";
import { SoughtContext } from "../controls/sought";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useCallNames, useTerms } from "../i18n/terms";
import { useGlimpse, useMoment, type Glimpse } from "../state/moment";
import { CallCard } from "./CallCard";
import { ForkReplyButton } from "./ForkButtons";
import { messages } from "./messages";
import { ParsedText } from "./ParsedText";
import { Retries } from "./Retries";
import { Reached, useSoughtAt } from "./search/Reached";
import { Speech } from "./Speech";
import { TurnAlerts } from "./TurnAlerts";

export function TurnCard({ turn, isCurrent }: { turn: TurnView; isCurrent: boolean }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();
  const { run, view } = useGlimpse();

  const reply = replyOf(turn);
  const update = run?.live.find(({ of }) => of === turn.seq);
  const draft = update && "draft" in update ? update.draft : undefined;
  const message = reply?.message ?? (turn.ending?.type === "model.failed" ? turn.ending.partial : draft);
  const isAwaited =
    run?.state === "running" || (turn.retries.length === 0 && run?.agent?.held.every(({ seq }) => seq !== turn.seq));

  const sought = useSoughtAt(turn.ending?.seq);
  const soughtInAlerts = useSoughtAt(turn.refusal?.seq);
  const hasWords = Boolean(message?.content || message?.reasoning);
  const isInWords = holds(`${message?.reasoning ?? ""}\n${message?.content ?? ""}`, sought);

  const aside = reply && (
    <>
      {reply.rule && !reply.edited && <Badge tone="model">{t("rule", { number: reply.rule.index + 1 })}</Badge>}
      {reply.edited ? (
        <Badge tone="user">{terms("edited")}</Badge>
      ) : (
        isCurrent && <Badge>{terms.named(reply.origin)}</Badge>
      )}
      {isCurrent && run ? (
        <ForkReplyButton turn={turn} />
      ) : (
        formats.tokens(reply.usage.input + reply.usage.output, reply.usage.estimated)
      )}
    </>
  );

  return (
    <div className="flex flex-col gap-1.5">
      {turn.lane && !turn.previous && view.importedAt(turn.seq) && <LaneTask turn={turn} />}
      <Speech seq={endOf(turn)} who={<Speaker turn={turn} />} tone="model" aside={aside}>
        {message && hasWords && (
          <Reached pattern={isInWords ? sought : undefined}>
            <Words turn={turn} message={message} />
          </Reached>
        )}
        {!message && !turn.ending && isAwaited && <span className="text-muted">{t("thinking")}</span>}
      </Speech>

      <Retries turn={turn} />
      {(draft?.calls ?? untakenCalls(view, turn)).map((call, index) => (
        <p
          key={index}
          className="truncate rounded-control border px-2 py-1 font-mono text-xs text-muted"
        >{`${call.name} ${call.arguments.slice(-200)}`}</p>
      ))}
      {turn.calls.map((call) => (
        <CallCard key={call.seq} view={call} isCurrent={isCurrent} />
      ))}
      <Reached pattern={isInWords ? undefined : (sought ?? soughtInAlerts)}>
        <TurnAlerts turn={turn} />
      </Reached>
    </div>
  );
}

export function Speaker({ turn, laneClasses }: { turn: TurnView; laneClasses?: string }): ReactNode {
  const t = useMessages(messages);
  const callName = useCallNames();

  return (
    <>
      {turn.role === "turn" ? t("model", { number: turn.number }) : callName(turn)}
      {turn.lane && <span className={laneClasses}>{` · ${shortLaneOf(turn)}`}</span>}
    </>
  );
}

/** A user's own loop may never pass on a call, which then has no card. */
function untakenCalls({ events }: Glimpse["view"], turn: TurnView): ToolCall[] {
  const event = events[turn.seq];
  const made = event?.type === "model.requested" && event.request.line ? replyOf(turn)?.message.calls : undefined;

  return made?.filter(({ id }) => !turn.calls.some(({ call }) => call.id === id)) ?? [];
}

/** The rails beside a sub-agent's turn already say who called it, unless a plan's step came between. */
function shortLaneOf({ lane, within }: TurnView): string {
  return within?.depth === lane.split("/").length ? within.started.name : lane;
}

/** What an outside agent asked in a side call or of a sub-agent, which no other row shows. */
function LaneTask({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { sources } = useMoment().view.requests.at(turn.seq);
  const asked = sources.findLast(({ message }) => message.role === "user");

  return (
    asked && (
      <Speech seq={turn.seq} who={`${t("task")} · ${turn.lane}`} tone="user">
        <Folded text={asked.message.content} lines={3} />
      </Speech>
    )
  );
}

function Words({ turn, message: { content, reasoning } }: { turn: TurnView; message: AssistantMessage }): ReactNode {
  const t = useMessages(messages);
  const request = useGlimpse().view.events[turn.seq];
  const isProtocol = request?.type === "model.requested" && request.request.expects === "react";
  const sought = use(SoughtContext);

  return (
    <>
      {reasoning && (
        <details open={!turn.ending || holds(reasoning, sought)} className="text-muted">
          <summary>{t("reasoning")}</summary>
          <Folded text={reasoning} />
        </details>
      )}
      {isProtocol ? (
        <ParsedText text={content} parse={turn.parse} className="text-xs" />
      ) : (
        <Folded text={content} lines={30}>
          {/* A match may lie in what Markdown does not draw, such as a link's address. */}
          {holds(content, sought) ? undefined : (shown) => <Markdown text={shown} />}
        </Folded>
      )}
    </>
  );
}
