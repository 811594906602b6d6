// Completes the names that a loop is given, and those of what it passes to the model and gets back.

import {
  acceptCompletion,
  autocompletion,
  ifNotIn,
  insertCompletionText,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { ChangeSpec, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { messages } from "./name-messages";

/** A name that belongs to something else is spelt with what comes before it: "tools.list", or "model(stop". */
type Name = keyof typeof messages.en;
type Describe = (name: Name) => string;

const NAMES = Object.keys(messages.en) as Name[];
/** Captures the names that the loop takes, as in `export default async function ({ task, model }`. */
const PARAMETERS = /export\s+default\s+(?:async\s*)?(?:function\b[\w\s$]*)?\(\s*\{([^{}]*?)[\s,]*\}/d;
const IN_REQUEST = /\bmodel\(\s*\{(?:[^{}]*,)?\s*$/;
const NOT_CODE = ["String", "TemplateString", "RegExp", "LineComment", "BlockComment"];

const theme = EditorView.theme({
  ".cm-tooltip.cm-tooltip-autocomplete": { borderRadius: "7px", overflow: "hidden", boxShadow: "0 4px 16px #0002" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    fontFamily: "inherit",
    maxHeight: "none",
    maxWidth: "min(38rem, 88vw)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--user-soft)", color: "inherit" },
  ".cm-completionLabel": { display: "inline-block", minWidth: "11ch" },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
  ".cm-completionDetail": { fontFamily: "Inter, system-ui, sans-serif", fontStyle: "normal", color: "var(--muted)" },
});

export function completion(describe: Describe): Extension {
  const source = ifNotIn(NOT_CODE, (context) => complete(context, describe));

  return [
    autocompletion({ override: [source], icons: false, filterStrict: true }),
    // With no list open, Tab still leaves the editor.
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    theme,
  ];
}

export function complete(context: CompletionContext, describe: Describe): CompletionResult | null {
  const from = context.matchBefore(/[\w$]+/)?.from ?? context.pos;
  const prefix = ownerAfter(context.state.sliceDoc(0, from));
  if (from === context.pos && !context.explicit && !prefix.endsWith(".")) return null;

  const options = NAMES.filter((name) => name.replace(/\w+$/, "") === prefix).map((name) => ({
    label: name.slice(prefix.length),
    detail: describe(name),
    apply: prefix ? undefined : take,
  }));

  return { from, options, validFor: /^[\w$]*$/ };
}

function ownerAfter(before: string): string {
  const near = before.slice(-200);
  if (IN_REQUEST.test(near)) return "model(";

  return /[\w$]*\??\.$/.exec(near.replace(/\.\.\.$/, ""))?.[0].replace("?", "") ?? "";
}

/** A name is of no use until the loop takes it, so it is also added to the loop's parameters. */
function take(view: EditorView, { label }: Completion, from: number, to: number): void {
  const changes = parameterFor(view.state.doc.toString(), label, from);
  view.dispatch(insertCompletionText(view.state, label, from, to), { changes });
}

export function parameterFor(code: string, name: string, usedAt: number): ChangeSpec | undefined {
  const match = PARAMETERS.exec(code);
  const taken = match?.[1];
  const end = match?.indices?.[1]?.[1];
  if (!match || taken === undefined || end === undefined) return undefined;

  const isAfter = usedAt > match.index + match[0].length;
  const isTaken = taken.split(/[^\w$]+/).includes(name) || taken.includes("...");
  return isAfter && !isTaken ? { from: end, insert: `${taken.trim() ? "," : ""} ${name}` } : undefined;
}
