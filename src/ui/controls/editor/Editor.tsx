// Keeps a CodeMirror view in step with React's props.

import { history, isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction, type Extension } from "@codemirror/state";
import { Decoration, EditorView, type ViewUpdate } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { basics, languages, lineAt, modEnter } from "./extensions";
import type { EditorProps } from "./props";
import { applyEdits, shownText, type Edit } from "./stored-text";

const settings = new Compartment();
const undoHistory = new Compartment();

export default function Editor({
  label,
  value,
  original = value,
  onChange,
  language = "plain",
  diagnostics,
  line,
  leavesRunKey,
  extension,
}: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const stored = useRef(value);
  const lastOriginal = useRef(original);
  const readOnly = !onChange;

  const report = useEffectEvent((update: ViewUpdate) => {
    if (!update.docChanged || update.transactions.some((change) => change.annotation(Transaction.remote))) return;

    const edits: Edit[] = [];
    update.changes.iterChanges((from, to, _newFrom, _newTo, text) => edits.push({ from, to, insert: text.toString() }));

    stored.current = applyEdits(stored.current, edits);
    onChange?.(stored.current);
  });

  useEffect(() => {
    const view = new EditorView({
      parent: host.current ?? undefined,
      doc: shownText(stored.current),
      extensions: [
        basics,
        undoHistory.of(history()),
        settings.of([]),
        EditorView.updateListener.of((update) => report(update)),
      ],
    });

    editor.current = view;
    return () => view.destroy();
  }, []);

  useEffect(() => {
    // An original that changes to the text in the editor has only been saved.
    const isAnotherDocument = original !== lastOriginal.current && original !== stored.current;
    lastOriginal.current = original;
    stored.current = value;

    const view = editor.current;
    if (!view) return;

    showText(view, shownText(value));
    if (isAnotherDocument) forgetHistory(view);
  }, [value, original]);

  useEffect(() => {
    editor.current?.dispatch({
      effects: settings.reconfigure([
        languages[language],
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        line === undefined ? [] : lightLine(line),
        leavesRunKey ? [] : modEnter,
        extension ?? [],
      ]),
    });
  }, [language, readOnly, label, line, leavesRunKey, extension]);

  useEffect(() => {
    const view = editor.current;
    if (!view || line === undefined) return;

    view.dispatch({ effects: EditorView.scrollIntoView(lineAt(view.state.doc, line).from, { yMargin: 60 }) });
  }, [line]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;

    const marks = (diagnostics ?? []).map(({ line, message, severity = "error" }) => {
      const { from, to } = lineAt(view.state.doc, line);
      return { from, to, message, severity };
    });

    view.dispatch(setDiagnostics(view.state, marks));
  }, [diagnostics]);

  return <div ref={host} className="flex min-h-0 flex-auto flex-col" />;
}

function showText(view: EditorView, text: string): void {
  if (view.state.doc.toString() === text) return;

  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
  });
}

/** CodeMirror has no command for this. It drops an extension's state when the extension is taken out. */
function forgetHistory(view: EditorView): void {
  view.dispatch({ effects: undoHistory.reconfigure([]) });
  view.dispatch({ effects: undoHistory.reconfigure(history()) });
}

function lightLine(line: number): Extension {
  const lit = Decoration.line({ class: "cm-lit-line" });
  return EditorView.decorations.compute(["doc"], ({ doc }) => Decoration.set(lit.range(lineAt(doc, line).from)));
}
