// Reads what follows an `Action:` label: the tool's name, and its input wherever the model put it.

import type { Problem } from "../../../core/problem";
import type { TextRange } from "../../../core/react";
import type { Label } from "../../../react-text/labels";
import { readCall } from "./call";
import type { Directive } from "./directive";
import { fenceAt } from "./fence";
import { missingInput, readInput, withRepair, type Input } from "./input";
import { directiveFor, isFinish, isPlaceholder } from "./move";
import { lineEnd, matchAt, skip, skipSpace, trimRange } from "./text";

interface Name {
  tool: string;
  range: TextRange;
  decorated: boolean;
  /** Where whatever follows the name begins. */
  end: number;
}

const LONGEST_NAME = 200;
const WRAPPING = /[`*"'“”[(<]*/y;
const NAME_ENDS = /action[ _]?input\W{0,2}[:：]|行动输入[:：]|[[({（:：]| [-–—] |$/i;
const INPUT_LABEL = /(?:action[ _]?input|行动输入)\**[:：]\**/iy;
const NAME_IN_SENTENCE = /`([\w.-]+)`|\bthe ([\w.-]+) (?:tool|function)\b/di;
const OBJECT_NEXT = /\s*(?:```(?:json)?\s*)?\{/y;

/** `next` and `afterNext` are the two labels that follow. Returns nothing if the action is no directive. */
export function readAction(text: string, label: Label, next?: Label, afterNext?: Label): Directive | undefined {
  const limit = next?.start ?? text.length;
  const name = readName(text, [label.end, limit]);
  if (isPlaceholder(name.tool)) return undefined;

  const input =
    next?.kind === "input"
      ? readInput(text, [next.end, afterNext?.start ?? text.length], next.openEmphasis)
      : unlabelledInput(text, [name.end, limit], label.openEmphasis);

  // "Action: answer the user directly" only announces the directive that comes next.
  const onlyAnnounces = isFinish(name.tool) || name.tool.split(" ").length > 2;
  const hasNoInput = !input || ("value" in input && !input.range);
  const following = next?.kind === "input" && isFinish(name.tool) ? afterNext : next;
  if (hasNoInput && onlyAnnounces && (following?.kind === "answer" || following?.kind === "action")) return undefined;
  if (!input && isFinish(name.tool) && name.tool.includes(" ")) return finishWithText(text, name, limit);

  const directive = directiveFor(name.tool, name.range, input ?? missingInput(name.end));
  const labelRepairs = next?.kind === "input" ? next.repairs : [];

  return {
    ...directive,
    repairs: [...(name.decorated ? ["decorated_name" as const] : []), ...labelRepairs, ...directive.repairs],
  };
}

/** `Action: Final Answer`, with the answer on the lines below. */
function finishWithText(text: string, name: Name, limit: number): Directive {
  const range = trimRange(text, [name.end, limit]);

  return directiveFor(name.tool, name.range, { value: text.slice(...range), repairs: [], range, end: range[1] });
}

function readName(text: string, [from, limit]: TextRange): Name {
  const upToLimit = text.slice(0, limit);
  const first = skipSpace(upToLimit, from);
  const opening = skipSpace(upToLimit, fenceAt(upToLimit, first)?.content[0] ?? first);
  const start = skip(WRAPPING, upToLimit, opening);

  const line = text.slice(start, Math.min(lineEnd(upToLimit, start), start + LONGEST_NAME));
  const written = line.slice(0, line.search(NAME_ENDS));
  const [left, right] = nameWithin(written);
  const tool = written.slice(left, right).replaceAll("\\_", "_");

  return {
    tool: tool === "tool_call" ? "" : tool,
    range: [start + left, start + right],
    decorated: start > first || tool !== written.trim(),
    end: start + written.length,
  };
}

function nameWithin(written: string): TextRange {
  const inSentence = isPlaceholder(written) ? undefined : NAME_IN_SENTENCE.exec(written)?.indices;
  const start = skip(/functions\./y, written, 0);

  return inSentence?.[1] ?? inSentence?.[2] ?? [start, written.replace(/[\s`*"'“”\])>.,;。，]+$/, "").length];
}

function unlabelledInput(text: string, [start, limit]: TextRange, openEmphasis: string): Input | Problem | undefined {
  if (text[start] === "[" || text[start] === "(") return readCall(text, [start, limit]);

  const afterSeparator = Math.max(skip(INPUT_LABEL, text, start), skip(/[:：]/y, text, start));
  if (afterSeparator === start && !matchAt(OBJECT_NEXT, text, start)) return undefined;

  return withRepair(readInput(text, [afterSeparator, limit], openEmphasis), "call_syntax");
}
