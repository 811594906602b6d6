// Draws on a loop's source: a count beside a line, and an error beneath one.

import type { Extension, Text } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, WidgetType, type DecorationSet } from "@codemirror/view";
import { lineAt } from "../controls/editor/extensions";

export interface Remark {
  /** Counted from 1. */
  line: number;
  text: string;
}

/** Text that is no part of the code. */
class Aside extends WidgetType {
  constructor(
    private readonly className: string,
    private readonly text: string,
  ) {
    super();
  }

  override eq({ className, text }: Aside): boolean {
    return className === this.className && text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: this.className, textContent: this.text });
  }
}

const DEEPEST_INDENT = 12;

const theme = EditorView.theme({
  ".cm-content .cm-line": {
    borderLeft: "3px solid transparent",
    paddingLeft: "calc(7px + var(--hang, 0ch))",
    textIndent: "calc(-1 * var(--hang, 0ch))",
  },
  ".cm-line.cm-lit-line": { borderLeftColor: "var(--harness)" },
  ".cm-line.cm-failed-line": { borderLeftColor: "var(--failed)", backgroundColor: "var(--failed-soft)" },
  // Generated content, so that a count is never selected, copied or typed over.
  ".cm-line[data-count]::before": {
    content: "attr(data-count)",
    float: "right",
    textIndent: "0",
    paddingLeft: "1em",
    color: "var(--muted)",
    fontFamily: "Inter, system-ui, sans-serif",
    fontWeight: "500",
  },
  ".cm-line.cm-lit-line[data-count]::before": { color: "var(--harness)", fontWeight: "600" },
});

const FAILURE =
  "border-l-3 border-failed bg-failed-soft px-2 pb-1 font-sans font-medium whitespace-pre-wrap text-failed";

/** The rest of a long line goes on to the right of where it began, so that the code keeps its shape. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    [...doc.toString().matchAll(/^ *(?=.{30})/gm)].map(({ 0: indent, index }) =>
      Decoration.line({ attributes: { style: `--hang: ${Math.min(indent.length, DEEPEST_INDENT) + 4}ch` } }).range(
        index,
      ),
    ),
  ),
);

export function lineMarks(counts: Remark[], failure?: Remark): Extension {
  return [theme, hangingIndents, EditorView.decorations.compute(["doc"], ({ doc }) => decorate(doc, counts, failure))];
}

/** The observer reports at once, and again when the editor is resized or comes out from behind a tab. */
export function keepInView(line: number): Extension {
  return ViewPlugin.define((view) => {
    const observer = new ResizeObserver(() => {
      const yMargin = Math.min(60, view.scrollDOM.clientHeight / 3);
      view.dispatch({ effects: EditorView.scrollIntoView(lineAt(view.state.doc, line).from, { yMargin }) });
    });

    observer.observe(view.scrollDOM);
    return { destroy: () => observer.disconnect() };
  });
}

function decorate(doc: Text, counts: Remark[], failure?: Remark): DecorationSet {
  const marks = counts.map(({ line, text }) =>
    Decoration.line({ attributes: { "data-count": text } }).range(lineAt(doc, line).from),
  );

  if (failure) {
    const { from, to } = lineAt(doc, failure.line);
    const message = Decoration.widget({ widget: new Aside(FAILURE, failure.text), block: true, side: 1 });
    marks.push(Decoration.line({ class: "cm-failed-line" }).range(from), message.range(to));
  }
  return Decoration.set(marks, true);
}
