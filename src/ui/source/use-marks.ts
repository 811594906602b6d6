// The marks of the run on show, at its cursor.

import { useMemo } from "react";
import { sourceMarks, type PhaseLines, type SourceMarks } from "../../views/source-marks";
import { useOptionalMoment } from "../state/moment";

export function useMarks(phaseLines?: PhaseLines): SourceMarks | undefined {
  const { view, cursor = 0 } = useOptionalMoment() ?? {};
  return useMemo(() => view && sourceMarks(view, cursor, phaseLines), [view, cursor, phaseLines]);
}
