// Reads a loop's source, where a comment such as `// @phase reply` ends the line that performs each phase.
// The mark travels with its line, so a lesson lights the right one however the code is renamed or moved.

import { PHASES, type Phase } from "../../views/phases";
import type { PhaseLines } from "../../views/source-marks";

interface SourceLine {
  /** Counted from 1, as in the file. */
  number: number;
  /** Without its indent and its mark. */
  text: string;
  phase?: Phase;
}

/** A loop as the page shows it. */
export interface MarkedFunction {
  code: string;
  phaseLines: PhaseLines;
}

const MARK = /\/\/\s*@phase\b(.*)/;

/** The lines that are not blank. Throws unless each phase marks one line of code, in the order of the phases. */
export function readMarkedSource(source: string): SourceLine[] {
  const lines = source.split("\n").map((line, index) => readLine(line, index + 1));

  const marked = lines.flatMap(({ phase }) => phase ?? []).join(", ");
  const expected = PHASES.join(", ");
  if (marked !== expected) throw new Error(`A loop must mark ${expected}, but this one marks ${marked || "nothing"}.`);

  return lines.filter(({ text }) => text);
}

/** The top-level function that holds the marks, without them. Its lines are counted from its first. */
export function readMarkedFunction(source: string): MarkedFunction {
  const marked = readMarkedSource(source).filter(({ phase }) => phase);
  const lines = source.split("\n").map((line) => line.replace(MARK, "").trimEnd());

  const first = marked[0]?.number ?? 0;
  const from = lines.findLastIndex((line, index) => index < first && /^\w/.test(line));
  const to = lines.indexOf("}", first);

  return {
    code: lines.slice(from, to + 1).join("\n"),
    phaseLines: Object.fromEntries(marked.map(({ phase, number }) => [phase, number - from])) as PhaseLines,
  };
}

function readLine(line: string, number: number): SourceLine {
  const text = line.replace(MARK, "").trim();
  const name = MARK.exec(line)?.[1]?.trim();
  if (name === undefined) return { number, text };

  const phase = PHASES.find((each) => each === name);
  if (!phase) throw new Error(`Line ${number} marks "${name}", which is not a phase.`);
  if (!text) throw new Error(`Line ${number} marks ${phase}, but holds no code.`);

  return { number, text, phase };
}
