// An expected tool call, alone or in an order: its tool, and on request its arguments and its result.

import { Plus, SlidersHorizontal, X } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { Button, IconButton } from "../../controls/Button";
import { Select } from "../../controls/Select";
import { TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { JsonInput } from "./JsonInput";
import { messages } from "./messages";
import { callDraft, type CallDraft } from "./rows";
import { TextList } from "./TextList";

const ENDINGS = { either: undefined, succeeds: true, fails: false };

interface CallEditorProps {
  label: string;
  call: CallDraft;
  /** The names to suggest. */
  tools: string[];
  onChange: (call: CallDraft) => void;
  children?: ReactNode;
}

export function CallEditor({ label, call, tools, onChange, children }: CallEditorProps): ReactNode {
  const t = useMessages(messages);
  const toolsId = useId();
  const [isAskedFor, setIsAskedFor] = useState(false);
  const hasDetails = call.args.text !== "" || call.ok !== undefined || call.outputContains.some(Boolean);

  function detail(changed: CallDraft): void {
    setIsAskedFor(true);
    onChange(changed);
  }

  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-center gap-1.5">
        <TextInput
          mono
          list={toolsId}
          aria-label={label}
          placeholder={t("toolName")}
          value={call.tool}
          onChange={(tool) => onChange({ ...call, tool })}
        />
        <datalist id={toolsId}>
          {tools.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Button
          icon={SlidersHorizontal}
          aria-expanded={hasDetails || isAskedFor}
          disabled={hasDetails}
          onClick={() => setIsAskedFor(!isAskedFor)}
        >
          {t("details")}
        </Button>
        {children}
      </div>
      {(hasDetails || isAskedFor) && <CallDetails call={call} onChange={detail} />}
    </div>
  );
}

function CallDetails({ call, onChange }: Pick<CallEditorProps, "call" | "onChange">): ReactNode {
  const t = useMessages(messages);
  const ending = call.ok === undefined ? "either" : call.ok ? "succeeds" : "fails";

  return (
    <div className="flex flex-col gap-1 border-l-2 pl-2.5">
      <span aria-hidden className="text-xs text-muted">
        {t("args")}
      </span>
      <JsonInput
        needsObject
        label={t("args")}
        example='{ "id": "A-104" }'
        json={call.args}
        onChange={(args) => onChange({ ...call, args })}
      />
      <TextList
        label={t("resultContains")}
        texts={call.outputContains}
        onChange={(outputContains) => onChange({ ...call, outputContains })}
      />
      <Select
        aria-label={t("ending")}
        value={ending}
        options={(["either", "succeeds", "fails"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(chosen) => onChange({ ...call, ok: ENDINGS[chosen] })}
      />
    </div>
  );
}

interface OrderEditorProps {
  calls: CallDraft[];
  tools: string[];
  onChange: (calls: CallDraft[]) => void;
}

export function OrderEditor({ calls, tools, onChange }: OrderEditorProps): ReactNode {
  const t = useMessages(messages);

  return (
    <>
      {calls.map((call, at) => (
        <CallEditor
          key={at}
          label={t("nthCall", { number: at + 1 })}
          call={call}
          tools={tools}
          onChange={(changed) => onChange(calls.with(at, changed))}
        >
          <IconButton
            icon={X}
            label={t("removeCall", { number: at + 1 })}
            disabled={calls.length === 1}
            onClick={() => onChange(calls.toSpliced(at, 1))}
          />
        </CallEditor>
      ))}
      <Button size="small" icon={Plus} className="self-start" onClick={() => onChange([...calls, callDraft("")])}>
        {t("addCall")}
      </Button>
    </>
  );
}
