// The frame around anything that is stepped through: a heading, Back and Next, presenting, and a link to the step.

import { ChevronLeft, ChevronRight, ExternalLink, Minimize2, Presentation, QrCode as QrIcon } from "lucide-react";
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useKey } from "../app/keys";
import { hrefOf, type Destination } from "../app/route";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Failure";
import { Lazy } from "../controls/Lazy";
import { SoughtContext } from "../controls/sought";
import { useMessages } from "../i18n/catalogue";
import { useMutation } from "../state/queries";
import { patternOf, useHighlights } from "./highlights";
import { messages } from "./messages";
import { useOnStage } from "./on-stage";
import "./presenting.css";
import { openInPlayground } from "./runs";
import { ShareStep } from "./ShareStep";
import { present, usePresenting } from "./state";

const NO_TEXTS: string[] = [];
const BACK_KEYS = ["ArrowLeft", "PageUp"];
const NEXT_KEYS = ["ArrowRight", "PageDown"];

interface StageProps {
  label: string;
  /** Names a run that is opened in the Playground. The label does, if there is none. */
  title?: string;
  heading: string;
  /** The texts on the stage that the heading speaks of. */
  highlight?: readonly string[];
  /** Counted from 1. */
  at: number;
  total: number;
  onMove: (to: number) => void;
  /** What is shared, where the address alone would not do. */
  link?: Destination;
  controls?: ReactNode;
  children: ReactNode;
}

export function Stage({
  label,
  title = label,
  heading,
  highlight = NO_TEXTS,
  at,
  total,
  onMove,
  link,
  controls,
  children,
}: StageProps): ReactNode {
  const t = useMessages(messages);
  const isPresenting = usePresenting();
  const [shares, setShares] = useState(false);
  const onStage = useOnStage();
  const open = useMutation({
    mutationFn: async () => onStage && openInPlayground(onStage.view, onStage.cursor, title),
  });

  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const sought = useMemo(() => patternOf(highlight), [highlight]);
  useHighlights(stage, highlight);

  // Where the page is too small for a step, the next one starts from its top all the same.
  useLayoutEffect(() => {
    stage.current?.scrollTo(0, 0);
    frame.current?.closest("main")?.scrollTo(0, 0);
  }, [at, label]);

  const move = (by: number): void => void (at + by >= 1 && at + by <= total && onMove(at + by));

  useKey(BACK_KEYS, t("back"), () => move(-1));
  useKey(NEXT_KEYS, t("next"), () => move(1));
  useKey("Escape", t("stopPresenting"), () => present(false), { enabled: isPresenting });

  // A list keeps the focus after a choice, and would take a presenter's next click as another choice.
  function moveFromList(event: KeyboardEvent): void {
    const { target, key, altKey, metaKey } = event;
    const isInList = target instanceof HTMLSelectElement && !target.closest("dialog");
    if (!isInList || altKey || metaKey || ![...BACK_KEYS, ...NEXT_KEYS].includes(key)) return;

    event.preventDefault();
    move(BACK_KEYS.includes(key) ? -1 : 1);
  }

  useEffect(() => {
    document.documentElement.classList.toggle("presenting", isPresenting);
    return () => document.documentElement.classList.remove("presenting");
  }, [isPresenting]);

  const named = (text: string): ReactNode => (
    <span className={isPresenting ? "sr-only" : "max-md:sr-only"}>{text}</span>
  );

  return (
    <div ref={frame} className="flex h-full min-h-[512px] flex-col gap-2 p-2" onKeyDown={moveFromList}>
      <div className="px-2">
        {!isPresenting && (
          <p className="text-xs text-muted md:text-base">
            <a className="link" href={hrefOf({ screen: "learn" })}>
              {t("allLessons")}
            </a>{" "}
            · {label}
          </p>
        )}
        <h2
          aria-live="polite"
          className={
            isPresenting
              ? "text-[1.05rem] leading-tight font-bold"
              : "text-[1rem] font-bold max-md:leading-snug md:text-xl"
          }
        >
          {heading}
        </h2>
      </div>

      <div ref={stage} className="relative min-h-0 flex-1 overflow-auto">
        <div className="flex min-h-full flex-col gap-2 md:h-full">
          <Failure error={open.error} />
          <SoughtContext value={sought}>
            <Lazy>{children}</Lazy>
          </SoughtContext>
        </div>
      </div>

      <div className="sticky bottom-0 flex flex-wrap items-center gap-1.5 rounded-panel border bg-panel p-1.5">
        <Button icon={ChevronLeft} disabled={at <= 1} onClick={() => move(-1)}>
          {named(t("back"))}
        </Button>
        <Button variant="primary" icon={ChevronRight} disabled={at >= total} onClick={() => move(1)}>
          {t("next")}
        </Button>
        <span className="mr-auto text-muted tabular-nums md:px-1.5">{t("position", { at, total })}</span>
        {controls}
        {onStage && (
          <Button icon={ExternalLink} onClick={() => open.mutate()}>
            {named(t("openInPlayground"))}
          </Button>
        )}
        <Button icon={QrIcon} onClick={() => setShares(true)}>
          {named(t("shareStep"))}
        </Button>
        <Button
          className={isPresenting ? undefined : "max-md:hidden"}
          icon={isPresenting ? Minimize2 : Presentation}
          onClick={() => present(!isPresenting)}
        >
          {named(t(isPresenting ? "stopPresenting" : "present"))}
        </Button>
      </div>

      {shares && <ShareStep destination={link} onClose={() => setShares(false)} />}
    </div>
  );
}
