// Every form in which a run can leave Loopglass.

import type { Problem } from "../../core/problem";
import { omissionsOf } from "../../views/omissions";
import type { RunView } from "../../views/run-view";
import { writeRunFile } from "../run-file";
import { withinSize } from "../text";
import { markdownReport } from "./markdown";
import { openAiMessages } from "./openai-messages";
import { otlpTrace } from "./otlp";
import { scriptedScenario } from "./scenario";

interface Exporter {
  ending: string;
  write(view: RunView, title: string, cursor?: number): string;
  /** What the form cannot hold of this run, where a reader would expect it to. */
  omissions?(view: RunView): Problem[];
}

export const EXPORTS = {
  run: { ending: ".run.json", write: ({ events }, title, cursor) => writeRunFile({ title, cursor, events }) },
  scenario: { ending: ".yaml", write: scriptedScenario, omissions: omissionsOf },
  markdown: { ending: ".md", write: markdownReport },
  openai: { ending: ".messages.json", write: openAiMessages },
  otlp: { ending: ".otlp.json", write: otlpTrace },
} satisfies Record<string, Exporter>;

export type ExportName = keyof typeof EXPORTS;

export function omittedFrom(name: ExportName, view: RunView): Problem[] {
  return (EXPORTS[name] as Exporter).omissions?.(view) ?? [];
}

export function exportRun(name: ExportName, view: RunView, title: string, cursor?: number): string {
  return withinSize(() => EXPORTS[name].write(view, title, cursor));
}
