// What happens between turns: the task, the user's messages and edits, hooks, notes, the stop and the checks.

import { use, type ReactNode } from "react";
import type { HookOutcome } from "../../core/hook";
import { plainNote, type Note } from "../../core/notes";
import { isSandboxFault } from "../../core/sandbox-fault";
import { fillText } from "../../core/variables";
import type { Words } from "../../core/words";
import type { EventOf } from "../../journal/events";
import { changedSettings } from "../../views/changed-settings";
import { stopViewOf, type StopView } from "../../views/stop-problems";
import type { Item } from "../../views/turns";
import { Asked } from "../checks/Asked";
import { Badge } from "../controls/Badge";
import { Code } from "../controls/Code";
import { Folded } from "../controls/Folded";
import { Notice } from "../controls/Notice";
import { SoughtContext } from "../controls/sought";
import { StopBadge } from "../controls/StopBadge";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { useWords } from "../i18n/terms";
import { useGlimpse, useMoment } from "../state/moment";
import { AgentStart, AgentStop } from "./AgentRows";
import { ChecksLine, LeavingLine } from "./Review";
import { messages } from "./messages";
import { ModelOffer } from "./ModelOffer";
import { CodeAnswer, CodeFailure, CodeNote } from "./OwnCode";
import { Speech } from "./Speech";

const QUOTED_OF_HOOK = 200;

export function InputRow({ seq, input, delivered }: Extract<Item, { kind: "input" }>): ReactNode {
  const t = useMessages(messages);

  return (
    <Speech
      seq={seq}
      who={t(input.asked ? "simulated" : "user")}
      tone="user"
      aside={delivered ? input.queue === "steer" && t("steer") : <Badge tone="failed">{t("undelivered")}</Badge>}
    >
      <Folded text={input.message.content} lines={8} />
      {input.asked && <Asked label={t("simulatedRequest")} asked={input.asked} />}
    </Speech>
  );
}

export function SetbackRow({ seq, steps }: Extract<Item, { kind: "setback" }>): ReactNode {
  const t = useMessages(messages);

  return (
    <Speech seq={seq} who={t("harness")} tone="failed">
      {steps.map(({ id, title, status, outcome = "" }) => (
        <span key={id}>
          {status === "failed" ? t("stepFailed", { title, reason: outcome }) : t("stepSkipped", { title })}
        </span>
      ))}
    </Speech>
  );
}

export function EventRow({ event, within }: Extract<Item, { kind: "event" }>): ReactNode {
  const t = useMessages(messages);

  switch (event.type) {
    case "run.started":
      return (
        <Speech seq={event.seq} who={t("task")} tone="user">
          <Folded text={fillText(event.scenario.task, event.scenario.vars)} lines={6} />
        </Speech>
      );
    case "settings.changed":
      return <SettingsLine event={event} />;
    case "files.changed":
      return <EditLine event={event} />;
    case "hook.ran":
      return <HookLine seq={event.seq} outcome={event.outcome} />;
    case "note":
      return isFromCode(event.note) ? <CodeNote event={event} /> : <NoteLine seq={event.seq} note={event.note} />;
    case "agent.started":
      return <AgentStart event={event} />;
    case "agent.stopped":
      return within && <AgentStop event={event} agent={within} />;
    case "run.stopped":
      return <StopLine event={event} />;
    case "user.left":
      return <LeavingLine event={event} />;
    case "run.checked":
      return <ChecksLine event={event} />;
  }
}

function SettingsLine({ event: { seq, patch } }: { event: EventOf<"settings.changed"> }): ReactNode {
  const t = useMessages(messages);
  const { view } = useMoment();

  return (
    <Speech seq={seq} who={t("user")} tone="user">
      {t("settingsChanged", { names: changedSettings(view.scenarioAt(seq - 1), patch) })}
    </Speech>
  );
}

/** An edit that was made while the model answered is listed after that turn, whose calls came later. */
function EditLine({ event: { seq, changes } }: { event: EventOf<"files.changed"> }): ReactNode {
  const t = useMessages(messages);
  const { view } = useMoment();

  const paths = changes.map(({ path }) => path);
  const laterCalls = view.turnAt(seq)?.calls.filter((call) => call.seq > seq) ?? [];
  const laterPaths = new Set(laterCalls.flatMap(({ finished }) => finished?.changes ?? []).map(({ path }) => path));
  const again = paths.filter((path) => laterPaths.has(path));

  return (
    <Speech seq={seq} who={t("user")} tone="user" aside={laterCalls.length > 0 && t("beforeCalls")}>
      <Folded text={t("filesChanged", { names: paths.join(", ") })} />
      {again.length > 0 && <span className="text-harness">{t("changedAgain", { names: again.join(", ") })}</span>}
    </Speech>
  );
}

export function HookLine({
  seq,
  outcome: { name, output, problem, notices = [] },
}: {
  seq: number;
  outcome: HookOutcome;
}): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const quoted = use(SoughtContext) ? Infinity : QUOTED_OF_HOOK;
  const returned =
    output === undefined
      ? t("hookQuiet", { name })
      : t("hookChanged", { name, output: JSON.stringify(output).slice(0, quoted) });

  return (
    <Speech seq={seq} who={t("hook")} tone={problem ? "failed" : "harness"}>
      <span className={problem ? "text-failed" : "text-muted"}>{problem ? problemText(problem) : returned}</span>
      {notices.map((text, index) => (
        <span key={index}>{t("notice", { text })}</span>
      ))}
    </Speech>
  );
}

function isFromCode({ kind }: Note): boolean {
  return kind === "code.log" || kind === "code.note";
}

function NoteLine({ seq, note }: { seq: number; note: Note }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const harness = { seq, who: t("harness"), tone: "harness" } as const;

  switch (note.kind) {
    case "warning":
      return <Speech {...harness}>{problemText(note.problem)}</Speech>;
    case "tools_changed": {
      const names = [...note.added.map((name) => `+${name}`), ...note.removed.map((name) => `−${name}`)];
      return <Speech {...harness}>{t("toolsChanged", { names: names.join(" ") })}</Speech>;
    }
    default:
      return <PlainNote seq={seq} {...plainNote(note)} />;
  }
}

function PlainNote({ seq, title, text }: { seq: number; title: Words; text: string }): ReactNode {
  const words = useWords();

  return (
    <Speech seq={seq} who={words(title)} tone="neutral">
      {text && <Code text={text} lines={3} />}
    </Speech>
  );
}

function StopLine({ event }: { event: EventOf<"run.stopped"> }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();
  const { view, run } = useGlimpse();
  const { seq, stop } = event;
  const turn = run?.view.turnAt(seq);

  const { answer, warnings, problems, isReviewed } =
    "cover" in view ? (view.cover.stops[seq] as StopView) : stopViewOf(view, event);
  const isOutOfReplies = stop.reason === "script_exhausted" || stop.reason === "transcript_ended";
  const isFaultOfSandbox = warnings.some(isSandboxFault);

  return (
    <div className="flex flex-col items-start gap-1.5">
      {answer && <CodeAnswer seq={seq} answer={answer} />}
      <StopBadge reason={stop.reason} warning={warnings[0]?.code} standing={isReviewed ? "elsewhere" : undefined} />
      {problems.map((problem) =>
        stop.reason === "code_error" && problem === stop.problem ? (
          <CodeFailure key={problem.message} problem={problem} />
        ) : (
          <p key={problem.message} className="wrap-anywhere text-muted">
            {problemText(problem)}
          </p>
        ),
      )}
      {run?.view.start.sandbox === "embedded" && isFaultOfSandbox && <p>{t("sandboxAdvice")}</p>}
      {turn && isOutOfReplies && !isFaultOfSandbox && (
        <Notice className="self-stretch" action={<ModelOffer seq={turn.seq} />}>
          {t(stop.reason === "transcript_ended" ? "transcriptEnded" : "exhausted")}
        </Notice>
      )}
    </div>
  );
}
