// What the editor takes, kept apart from CodeMirror so that using these does not load it.

import type { Extension } from "@codemirror/state";

export type CodeLanguage = "yaml" | "js" | "ts" | "json" | "plain";

export interface LineDiagnostic {
  /** Counted from 1. */
  line: number;
  message: string;
  severity?: "error" | "warning";
}

export interface EditorProps {
  label: string;
  value: string;
  /**
   * The saved text that `value` is an edit of. While it stays the same, a `value` that is put in from outside, as by
   * Discard, can be undone. Without it, every such value is another document, where undo starts afresh.
   */
  original?: string;
  /** Without it the editor is read-only. */
  onChange?: (value: string) => void;
  language?: CodeLanguage;
  diagnostics?: readonly LineDiagnostic[];
  /** Lit and scrolled into view. Counted from 1. */
  line?: number;
  /** Leaves Mod+Enter to the page, where it starts a run. Otherwise it adds a blank line. */
  leavesRunKey?: boolean;
  /** What only this editor needs, such as its completions. Keep it the same object while it has not changed. */
  extension?: Extension;
}

export function languageOfPath(path: string): CodeLanguage {
  if (/\.ya?ml$/i.test(path)) return "yaml";
  if (/\.[cm]?tsx?$/i.test(path)) return "ts";
  if (/\.[cm]?jsx?$/i.test(path)) return "js";

  return /\.json$/i.test(path) ? "json" : "plain";
}
