// A scenario's two runs on a real model. Only a click starts them, so no link, reload or Back can call a model.

import { useCallback, useEffect, useRef } from "react";
import type { Scenario } from "../../../core/scenario";
import type { KindName } from "../../../models/kinds";
import { MODEL_FORMS } from "../../setup/model-forms";
import { modelChoice, usePreferences } from "../../state/preferences";
import { useMutation } from "../../state/queries";
import { runPair, type Pair } from "./pair";

export interface RealRun {
  /** Absent while the script is on show. */
  model?: { kind: KindName; name: string };
  pair?: Pair;
  error: Error | null;
  isAtWork: boolean;
  start: (kind: KindName) => void;
  /** Goes back to the script. */
  stop: () => void;
}

export function useRealRun(scenario: Scenario | undefined): RealRun {
  const stopping = useRef<AbortController>(undefined);
  const { mutate, reset, variables, data, error, isPending } = useMutation({
    mutationFn: ({ kind, signal }: { kind: KindName; name: string; signal: AbortSignal }) =>
      runPair(scenario as Scenario, { model: modelChoice({ ...usePreferences.getState(), model: kind }), signal }),
    gcTime: 0,
  });

  const stop = useCallback(() => {
    stopping.current?.abort();
    reset();
  }, [reset]);

  function start(kind: KindName): void {
    stop();
    stopping.current = new AbortController();

    const name = MODEL_FORMS[kind].setup?.modelName(usePreferences.getState()) ?? "";
    mutate({ kind, name, signal: stopping.current.signal });
  }

  // The runs end when the user leaves, or turns to another scenario.
  const subject = JSON.stringify(scenario);
  useEffect(() => stop, [stop, subject]);

  return { model: variables, pair: data, error, isAtWork: isPending, start, stop };
}
