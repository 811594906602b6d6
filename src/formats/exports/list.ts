// Every form in which a run can leave Loopglass.

import type { RunView } from "../../views/run-view";
import { runnableScenario } from "../../views/recorded-tools";
import { writeDocument } from "../document";
import { writeRunFile } from "../run-file";
import { withinSize } from "../text";
import { markdownReport } from "./markdown";
import { openAiMessages } from "./openai-messages";
import { otlpTrace } from "./otlp";

interface Exporter {
  ending: string;
  write(view: RunView, title: string, cursor?: number): string;
}

export const EXPORTS = {
  run: { ending: ".run.json", write: ({ events }, title, cursor) => writeRunFile({ title, cursor, events }) },
  scenario: { ending: ".yaml", write: (view) => writeDocument(runnableScenario(view)) },
  markdown: { ending: ".md", write: markdownReport },
  openai: { ending: ".messages.json", write: openAiMessages },
  otlp: { ending: ".otlp.json", write: otlpTrace },
} satisfies Record<string, Exporter>;

export type ExportName = keyof typeof EXPORTS;

export function exportRun(name: ExportName, view: RunView, title: string, cursor?: number): string {
  return withinSize(() => EXPORTS[name].write(view, title, cursor));
}
