// The marks of the run on show, at its cursor.

import { useMemo } from "react";
import type { Phase } from "../../views/phases";
import { sourceMarks, type PhaseLines, type SourceMarks } from "../../views/source-marks";
import { useOptionalMoment } from "../state/moment";

export function useMarks(phaseLines?: PhaseLines, phase?: Phase): SourceMarks | undefined {
  const { view, cursor = 0 } = useOptionalMoment() ?? {};

  return useMemo(() => {
    const marks = view && sourceMarks(view, cursor, phaseLines);
    const line = phase && phaseLines?.[phase];

    return marks && line && line !== marks.lit?.line ? { ...marks, lit: { line } } : marks;
  }, [view, cursor, phaseLines, phase]);
}
