// CodeMirror's keys, languages and look, drawn from the page's tokens.

import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { json } from "@codemirror/lang-json";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import type { Extension, Line, Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type KeyBinding } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { CodeLanguage } from "./props";

export const languages: Record<CodeLanguage, Extension> = {
  yaml: yaml(),
  js: javascript({ jsx: true }),
  ts: javascript({ typescript: true }),
  json: json(),
  plain: [],
};

/** The nearest line that exists, since a reported line may be from before an edit. */
export function lineAt(text: Text, line: number): Line {
  return text.line(Math.min(Math.max(line, 1), text.lines));
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--model)" },
  { tag: [tags.string, tags.regexp], color: "var(--tool)" },
  { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: "var(--harness)" },
  { tag: [tags.definition(tags.propertyName), tags.function(tags.variableName)], color: "var(--user)" },
  { tag: [tags.comment, tags.meta], color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { flex: "auto", minHeight: "0", backgroundColor: "var(--panel)" },
  "&.cm-focused": { outline: "none" },
  "&.cm-focused .cm-gutters": { borderRightColor: "var(--user)" },
  ".cm-scroller": { flex: "auto", fontFamily: "inherit", lineHeight: "1.65", overflow: "auto" },
  ".cm-content": { caretColor: "var(--ink)", padding: "6px 0" },
  ".cm-line": { padding: "0 10px" },
  ".cm-gutters": { backgroundColor: "var(--panel)", color: "var(--muted)", borderRight: "1px solid var(--line)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "34px", padding: "0 8px" },
  ".cm-lit-line": { backgroundColor: "var(--harness-soft)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--user-soft)" },
  ".cm-tooltip": { backgroundColor: "var(--panel)", border: "1px solid var(--edge)" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--failed)" },
  ".cm-lintRange-error": { backgroundColor: "var(--failed-soft)" },
});

const isModEnter = ({ key }: KeyBinding): boolean => key === "Mod-Enter";

export const modEnter: Extension = keymap.of(defaultKeymap.filter(isModEnter));

// Tab is left to the browser, so that the keyboard can always leave the editor.
export const basics: Extension = [
  lineNumbers(),
  indentOnInput(),
  bracketMatching(),
  keymap.of([...defaultKeymap.filter((binding) => !isModEnter(binding)), ...historyKeymap]),
  syntaxHighlighting(colours),
  EditorView.lineWrapping,
  theme,
];
