// A run as a Markdown report. Whatever a model, tool or user wrote is fenced, so it stays text.

import type { Check } from "../../core/checks";
import { DEFAULT_LOOP } from "../../core/settings";
import { reportOf } from "../../views/report";
import type { RunView } from "../../views/run-view";
import { stateLine } from "../../views/state-lines";
import { replyOf, type CallView, type Item, type TurnView } from "../../views/turns";
import { patchBetween } from "../../workspace/patch-file";

export function markdownReport(view: RunView, title: string): string {
  const { scenario, sandbox } = view.start;
  const imported = view.importedAt(view.last);
  const { status, stopReason, steps, toolCalls, tokens, problem, warnings, checks } = reportOf(view);
  const patch = patchBetween(view.trees.at(0), view.trees.at(view.last));

  return [
    `# ${plain(title)}`,
    [
      `- Loop: ${imported ? `imported from ${plain(imported.format)}` : (scenario.loop ?? DEFAULT_LOOP)}`,
      `- Outcome: ${status}${stopReason ? ` (\`${stopReason}\`)` : ""}${warnings.length > 0 ? ", with warnings" : ""}`,
      `- Steps: ${steps}; tool calls: ${toolCalls.length}; sandbox: ${sandbox}`,
      `- Tokens: ${tokens.input} in, ${tokens.output} out${tokens.estimated ? " (estimated)" : ""}`,
    ].join("\n"),
    ...[...new Set([problem, ...warnings])].flatMap((each) => (each ? fenced(each.message) : [])),
    "## Task",
    fenced(view.settingsAt(0).task),
    ...view.turns.items.flatMap(sectionsOf),
    ...(checks.length > 0 ? ["## Checks", ...checks.flatMap(checkSections)] : []),
    ...(patch ? ["## Changes", fenced(patch, "diff")] : []),
  ]
    .join("\n\n")
    .concat("\n");
}

function sectionsOf(item: Item): string[] {
  if (item.kind === "input")
    return [item.delivered ? "## User" : "## User (not delivered)", fenced(item.input.message.content)];
  if (item.kind === "call") return [`${headingIn(item)} Tool call`, ...callSections(item.call)];
  if (item.kind === "event" && item.event.type === "agent.started")
    return [`${headingIn(item)} Task for the sub-agent ${plain(item.event.name)}`, fenced(item.event.task)];

  return item.kind === "turn" ? turnSections(item) : [];
}

/** A sub-agent's sections stand a level below its caller's. */
function headingIn({ within }: Item): string {
  return "#".repeat(Math.min(6, 2 + (within?.depth ?? 0)));
}

function callSections({ call, finished }: CallView): string[] {
  return [
    `**${plain(call.name)}**${finished?.message.isError ? " failed" : ""}`,
    fenced(`${call.arguments}\n→ ${finished?.message.content ?? "(no result)"}`),
    ...(finished?.state ? [fenced(finished.state.map(stateLine).join("\n"))] : []),
  ];
}

function turnSections(turn: TurnView): string[] {
  const reply = replyOf(turn);
  const heading = turn.role === "turn" ? `Turn ${turn.number}` : `Model call: ${turn.purpose}`;

  return [
    `${headingIn(turn)} ${heading}${turn.lane && ` (${plain(turn.lane)})`}${reply?.edited ? ", edited" : ""}`,
    ...(reply?.message.content ? [fenced(reply.message.content)] : []),
    ...turn.calls.flatMap(callSections),
    ...(turn.refusal ? ["**Refused**", fenced(turn.refusal.problems.map(({ message }) => message).join("\n"))] : []),
  ];
}

function checkSections({ kind, subject, outcome, problem, reason }: Check): string[] {
  const details = [subject, problem?.message ?? reason].filter(Boolean).join("\n→ ");
  return [`**${plain(kind)}** ${outcome}`, ...(details ? [fenced(details)] : [])];
}

function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>!#|&]/g, "\\$&");
}

function fenced(text: string, language = "text"): string {
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length + 1), 3));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
