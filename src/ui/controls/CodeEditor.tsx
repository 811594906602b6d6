// A code editor that loads when first shown. Give it a `key` for each document, so that undo stays within one.

import { clsx } from "clsx";
import { lazy, type ReactNode } from "react";
import type { EditorProps } from "./editor/props";
import { Lazy } from "./Lazy";

const Editor = lazy(() => import("./editor/Editor"));

interface CodeEditorProps extends EditorProps {
  /** Without a border, for an editor that fills a panel. */
  bare?: boolean;
  /** Sets the height, such as `h-64` or `flex-1`. Without one the editor grows with its text. */
  className?: string;
}

export function CodeEditor({ bare, className, ...editor }: CodeEditorProps): ReactNode {
  return (
    <div
      className={clsx(
        "flex min-h-0 min-w-0 flex-col overflow-hidden font-mono text-xs",
        !bare && "rounded-control border border-edge",
        className,
      )}
    >
      <Lazy>
        <Editor {...editor} />
      </Lazy>
    </div>
  );
}
