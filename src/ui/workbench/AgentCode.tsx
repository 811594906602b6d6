// The code of a sub-agent's own loop, with the names that a loop is given to complete.

import { useMemo, type ReactNode } from "react";
import { CodeEditor } from "../controls/CodeEditor";
import { useMessages } from "../i18n/catalogue";
import { completion } from "../source/completion";
import { messages as nameMessages } from "../source/name-messages";
import { messages } from "./agent-messages";

export default function AgentCode({ code, onChange }: { code: string; onChange: (code: string) => void }): ReactNode {
  const t = useMessages(messages);
  const describe = useMessages(nameMessages);
  const extension = useMemo(() => completion(describe), [describe]);

  return (
    <CodeEditor
      className="h-64"
      language="ts"
      label={t("code")}
      value={code}
      extension={extension}
      onChange={onChange}
    />
  );
}
