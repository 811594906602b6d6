// An editor in a dialog for the code of an own loop, which completes the names that a loop is given.

import { useMemo, type ReactNode } from "react";
import { CodeEditor } from "../controls/CodeEditor";
import type { EditorProps } from "../controls/editor/props";
import { useMessages } from "../i18n/catalogue";
import { completion } from "./completion";
import { messages } from "./name-messages";

export default function LoopCodeEditor(props: Omit<EditorProps, "language" | "extension">): ReactNode {
  const describe = useMessages(messages);
  const extension = useMemo(() => completion(describe), [describe]);

  return <CodeEditor className="h-64" language="ts" extension={extension} {...props} />;
}
