// `loopglass inspect`: reads a run file or a transcript, says what went wrong in it, and converts it.

import { Option, type Command } from "commander";
import type { Check } from "../../core/checks";
import { ProblemError, type Problem } from "../../core/problem";
import { exportRun, EXPORTS, omittedFrom, type ExportName } from "../../formats/exports/list";
import { isRunFile, readRunFile, unedited, type RunFile } from "../../formats/run-file";
import { readTranscript } from "../../formats/transcripts/read";
import { journalOf } from "../../formats/transcripts/to-journal";
import type { JournalEvent } from "../../journal/events";
import { startOf } from "../../journal/start";
import { findingsOf } from "../../views/findings";
import { RunView } from "../../views/run-view";
import { checksSummary } from "../check-lines";
import { problem } from "../cli-problems";
import { readAs, refuseLesson } from "../files";
import { numberFrom } from "../flags";
import { readLongRun } from "../long-run";
import { print, printDocument, printJson, warn } from "../terminal";

const MOST_LISTED = 20;

interface Contents {
  format: string;
  journals: JournalEvent[][];
  warnings: Problem[];
}

export function addInspect(program: Command): void {
  program
    .command("inspect")
    .description("read a run file or a transcript, and list its findings")
    .argument("<file>")
    .addOption(
      new Option("--as <format>", "print it in this format instead").choices(Object.keys(EXPORTS)).conflicts("json"),
    )
    .option("--conversation <number>", "with --as, which one to convert in a file with several", numberFrom(1, 1e9))
    .option("--json", "print the summary as JSON")
    .action(inspect);
}

async function inspect(path: string, flags: { as?: ExportName; conversation?: number; json?: boolean }): Promise<void> {
  const long = await readLongRun(path);
  const contents = long ? contentsOf(unedited(long)) : await readAs(path, readContents);
  for (const { message } of contents.warnings) warn(message);

  if (flags.as) return convert(contents, flags.as, flags.conversation);

  const summary = summarise(contents);
  if (flags.json) return printJson(summary);

  const { format, conversations, modelTurns, toolCalls, toolNames, checks, findings } = summary;
  print(
    `Format: ${format}\nConversations: ${conversations}\nModel turns: ${modelTurns}\nTool calls: ${toolCalls} (${toolNames.join(", ")})`,
  );
  const titles = conversations > 1 ? contents.journals.map((events) => startOf(events).scenario.title) : [];
  for (const [index, title] of titles.slice(0, MOST_LISTED).entries()) print(`  ${index + 1}. ${title}`);

  if (checks.length > 0) print(checksSummary(checks));
  if (findings.length === 0) print("No findings.");
  for (const each of findings)
    print(`- ${conversations > 1 ? `Conversation ${each.conversation}, turn` : "Turn"} ${each.turn}: ${each.message}`);
}

function readContents(text: string): Contents {
  if (isRunFile(text)) return contentsOf(readRunFile(text));
  // The ReAct text in its script would pass for a transcript.
  refuseLesson(text);

  const { format, conversations, warnings } = readTranscript(text);
  return { format, warnings, journals: conversations.map((each) => journalOf(each, format)) };
}

function contentsOf({ events }: RunFile): Contents {
  return { format: "loopglass-run", journals: [events], warnings: [] };
}

function convert({ journals }: Contents, name: ExportName, number = journals.length === 1 ? 1 : 0): void {
  const events = journals[number - 1];
  if (!events) throw new ProblemError(problem("conversation_missing", { count: journals.length }));

  const view = new RunView(events);
  for (const { message } of omittedFrom(name, view)) warn(message);
  printDocument(exportRun(name, view, view.start.scenario.title ?? "Run").trimEnd());
}

interface Summary {
  format: string;
  conversations: number;
  modelTurns: number;
  toolCalls: number;
  toolNames: string[];
  /** Only a run file has any, and it holds one run. */
  checks: Check[];
  findings: { conversation: number; turn?: number; code: string; message: string }[];
}

function summarise({ format, journals }: Contents): Summary {
  const events = journals.flat();
  const names = events.flatMap((event) => (event.type === "tool.called" ? [event.call.name] : []));
  const views = journals.map((journal) => new RunView(journal));

  const findings = views.flatMap((view, index) =>
    findingsOf(view).map(({ seq, problem: { code, message } }) => ({
      conversation: index + 1,
      turn: view.turnAt(seq)?.number,
      code,
      message,
    })),
  );

  const modelTurns = events.filter(({ type }) => type === "model.replied").length;
  return {
    format,
    conversations: journals.length,
    modelTurns,
    toolCalls: names.length,
    toolNames: [...new Set(names)].sort(),
    checks: views.flatMap((view) => view.checks ?? []),
    findings,
  };
}
