// One protocol's panel: what it does in this frame, or its request as one text, or its loop's source.

import { Code, FileText, type LucideIcon } from "lucide-react";
import { lazy, useMemo, useState, type ReactNode } from "react";
import { decidingCheck } from "../../../core/verdict";
import type { Frame, SideName } from "../../../views/lockstep";
import type { Phase } from "../../../views/phases";
import { standingAfter, worstWarning } from "../../../views/standing";
import type { TurnView } from "../../../views/turns";
import { useFailureText } from "../../checks/failure-text";
import { Button } from "../../controls/Button";
import { Lazy } from "../../controls/Lazy";
import { StopBadge } from "../../controls/StopBadge";
import { useMessages } from "../../i18n/catalogue";
import { useLoopTitles } from "../../state/built-ins";
import { LOOP_SOURCES } from "../loop-source";
import { CallingPhase } from "./CallingPhase";
import { messages } from "./messages";
import type { CheckedRun, Pair } from "./pair";
import { Answer, Caption, LOOP_OF, ModelFailure } from "./parts";
import { ReactPhase } from "./ReactPhase";

const SourceView = lazy(async () => ({ default: (await import("../../source/SourceView")).SourceView }));
const OneText = lazy(async () => ({ default: (await import("../../request/OneText")).OneText }));

type Detail = "text" | "source";

interface SideProps {
  side: SideName;
  pair: Pair;
  frame: Frame;
  asText?: boolean;
}

export function Side({ side, pair, frame, asText }: SideProps): ReactNode {
  const t = useMessages(messages);
  const name = useLoopTitles()(LOOP_OF[side]);
  const [detail, setDetail] = useState<Detail | undefined>(asText ? "text" : undefined);
  const turn = frame[side];
  const requested = frame.phase === "request" ? turn : undefined;
  const shownDetail = detail === "text" && !requested ? undefined : detail;

  const toggle = (each: Detail, icon: LucideIcon): ReactNode => (
    <Button
      size="small"
      variant="ghost"
      icon={icon}
      title={t(each)}
      aria-pressed={detail === each}
      onClick={() => setDetail(detail === each ? undefined : each)}
    >
      <span className="max-md:sr-only">{t(each)}</span>
    </Button>
  );

  return (
    // In large type a loop's source needs the whole width, so the other side gives way.
    <section
      aria-label={name}
      data-detail={shownDetail}
      className="flex min-h-0 min-w-0 flex-col overflow-hidden rounded-panel border bg-panel md:flex-1 in-[.presenting]:not-data-[detail=source]:group-has-data-[detail=source]/sides:hidden"
    >
      <header className="flex shrink-0 items-center gap-x-1 border-b py-1 pr-1 pl-3 in-[.presenting]:py-0.5">
        <h3 className="mr-1 shrink-0 text-base font-bold">{name}</h3>
        <p className="min-w-0 flex-1 truncate text-xs text-muted in-[.presenting]:invisible">{t(`${side}Tools`)}</p>
        {requested && toggle("text", FileText)}
        {toggle("source", Code)}
      </header>

      <Lazy>
        {detail === "source" ? (
          <Source side={side} phase={turn && frame.phase} />
        ) : detail === "text" && requested ? (
          <div className="flex min-h-0 flex-1 flex-col p-2 max-md:h-80 max-md:flex-none">
            <OneText request={pair[side].view.requests.at(requested.seq)} />
          </div>
        ) : (
          <Step key={`${frame.round}${frame.phase}`} side={side} pair={pair} frame={frame} />
        )}
      </Lazy>
    </section>
  );
}

/** A grid shares out too little height fairly: captions and short blocks stay whole, and only long blocks scroll. */
function Step({ side, pair, frame }: Pick<SideProps, "side" | "pair" | "frame">): ReactNode {
  const t = useMessages(messages);
  const { view } = pair[side];
  const last = pair.frames.findLast((each) => each[side]);
  const answer = view.stop?.reason === "final_answer" ? view.stop.answer : undefined;

  // An answer ends its side's last round early, while the other side may go on to run a call.
  const hasAnswered =
    answer !== undefined && frame.round === last?.round && (frame.phase === "execute" || frame.phase === "observe");
  const hasLeft = hasAnswered || frame.round > (last?.round ?? 0);
  const turn = hasLeft ? undefined : frame[side];
  const Body = side === "react" ? ReactPhase : CallingPhase;

  return (
    <div
      tabIndex={0}
      className="focus-inside grid min-h-0 flex-1 grid-cols-1 content-start gap-2 overflow-auto p-3 leading-normal max-md:gap-1 max-md:p-2 max-md:leading-[1.3] md:text-base in-[.presenting]:gap-1.5 in-[.presenting]:text-[0.8rem]! in-[.presenting]:p-2 in-[.presenting]:leading-[1.35]"
    >
      {turn && <ModelFailure turn={turn} />}
      {turn && <Body view={view} turn={turn} frame={frame} />}
      {!turn && (hasLeft ? <Stopped answer={answer} /> : <p className="text-muted">{t("waits")}</p>)}
      {(hasLeft || frame === pair.frames.at(-1)) && <Ending {...pair[side]} shown={turn} />}
    </div>
  );
}

function Stopped({ answer }: { answer?: string }): ReactNode {
  const t = useMessages(messages);
  if (answer === undefined) return <p className="text-muted">{t("ended")}</p>;

  return (
    <>
      <Caption>{t("answered")}</Caption>
      <Answer text={answer} />
    </>
  );
}

function Ending({ view, checks, shown }: CheckedRun & { shown?: TurnView }): ReactNode {
  const failureText = useFailureText();
  // A model's failure is told above its turn, if that is on show.
  const isTold = shown?.ending?.type === "model.failed";
  const shortfall = isTold ? undefined : (view.stop?.problem ?? decidingCheck(checks)?.problem);

  return (
    <>
      <div>
        <StopBadge reason={view.stop?.reason} warning={worstWarning(view)} standing={standingAfter(checks)} />
      </div>
      {shortfall && <p className="line-clamp-3 text-failed">{failureText(shortfall)}</p>}
    </>
  );
}

function Source({ side, phase }: { side: SideName; phase?: Phase }): ReactNode {
  const t = useMessages(messages);
  const source = LOOP_SOURCES.get(LOOP_OF[side]);
  const line = phase && source?.phaseLines[phase];
  const marks = useMemo(() => ({ counts: new Map(), lit: line ? { line } : undefined }), [line]);

  return (
    <div className="flex min-h-0 flex-1 max-md:h-96 max-md:flex-none">
      <SourceView label={t("source")} code={source?.code ?? ""} marks={marks} />
    </div>
  );
}
