// Where the user writes their own loop. The open run lights its lines for as long as it is a run of this very code.

import { clsx } from "clsx";
import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import type { RunView } from "../../views/run-view";
import { modifierName } from "../app/keys";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { OWN_LOOP, useScenarioEdit } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { completion } from "./completion";
import LoopSource from "./LoopSource";
import { messages } from "./messages";
import { messages as nameMessages } from "./name-messages";
import { ScriptOffer } from "./ScriptOffer";
import { chooseSide, useSide } from "./side";
import { SourceView } from "./SourceView";
import { TemplatePicker } from "./TemplatePicker";
import { useMarks } from "./use-marks";

interface LoopEditorProps {
  code: string;
  /** Whether the open run is a run of this code. */
  isOfRun: boolean;
}

export default function LoopEditor({ code, isOfRun }: LoopEditorProps): ReactNode {
  const t = useMessages(messages);
  const describe = useMessages(nameMessages);
  const editScenario = useScenarioEdit();
  const view = useOptionalMoment()?.view;
  const marks = useMarks();
  const extension = useMemo(() => completion(describe), [describe]);
  const host = useRef<HTMLDivElement>(null);
  /** The run whose own code the user asked to see. */
  const [recalled, setRecalled] = useState<RunView>();

  const isEdited = !isOfRun && view?.start.scenario.loop === OWN_LOOP;
  const showsRun = isEdited && recalled === view;

  useEffect(
    () =>
      useSide.subscribe(({ asked }, before) => {
        if (asked === before.asked) return;

        setRecalled(undefined);
        // A hidden editor cannot take the focus, and its panel is shown by the next frame.
        requestAnimationFrame(() => host.current?.querySelector<HTMLElement>("[role=textbox]")?.focus());
      }),
    [],
  );

  function edit(text: string): void {
    editScenario({ code: text });
    chooseSide("code", view);
  }

  return (
    <>
      {showsRun && <LoopSource loop={OWN_LOOP} />}
      <div ref={host} hidden={showsRun} className="flex min-h-0 flex-1 flex-col">
        <SourceView
          label={t("editor")}
          code={code}
          marks={isOfRun ? marks : undefined}
          extension={extension}
          onChange={edit}
        />
        <ScriptOffer code={code} />
      </div>

      <div className="flex min-h-9.5 shrink-0 flex-wrap items-center gap-x-2.5 gap-y-1 border-t px-3 py-1">
        {!showsRun && <TemplatePicker code={code} onChange={edit} />}
        <p className={clsx("min-w-0 flex-1 basis-40 text-xs text-muted", !isEdited && "max-md:hidden")}>
          {isEdited ? t(showsRun ? "ofRun" : "edited") : t("keys", { run: `${modifierName()}+Enter` })}
        </p>
        {isEdited && (
          <Button size="small" onClick={() => setRecalled(showsRun ? undefined : view)}>
            {t(showsRun ? "backToEdit" : "showRuns")}
          </Button>
        )}
      </div>
    </>
  );
}
