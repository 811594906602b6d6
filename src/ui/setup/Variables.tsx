// A field for the value of each variable, or the offer to make variables of what stands in braces.

import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { asWritten, parseJson, type Json } from "../../core/json";
import { namesIn, variablesOf, type Vars } from "../../core/variables";
import { Button, IconButton } from "../controls/Button";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useScenario, useScenarioEdit } from "../state/draft";
import { UndoNotice } from "../workbench/UndoNotice";
import { messages } from "./variable-messages";

export default function Variables(): ReactNode {
  const { vars } = useScenario();
  return vars ? <Values vars={vars} /> : <Offer />;
}

/** Braces in a script or an expected file alone are more likely to be code that the agent writes. */
function Offer(): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const { task, system, prompts, user, expect = {} } = useScenario();
  const { code, files, ...checks } = expect;
  const [name] = namesIn([task, system, prompts, user, checks]);
  if (name === undefined) return null;

  const accept = (
    <Button size="small" onClick={() => editScenario({ vars: {} })}>
      {t("makeVariables")}
    </Button>
  );
  return <Notice action={accept}>{t("bracesAreText", { example: `{{${name}}}` })}</Notice>;
}

function Values({ vars }: { vars: Vars }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const used = variablesOf(useScenario());
  const [removed, setRemoved] = useState<Vars>({});
  const set = (values: Vars): void => editScenario({ vars: { ...vars, ...values } });

  function remove(name: string): void {
    const { [name]: value = "", ...others } = vars;
    editScenario({ vars: others });
    setRemoved({ ...removed, [name]: value });
  }

  const restorable = Object.entries(removed).findLast(([name]) => !Object.hasOwn(vars, name));

  return (
    <section aria-label={t("variables")} className="flex flex-col gap-1">
      <div className="flex h-5 items-center justify-between gap-2">
        <h3 className="font-semibold">{t("variables")}</h3>
        {Object.keys(vars).length === 0 && (
          <Button size="small" variant="ghost" className="-mr-1.5" onClick={() => editScenario({ vars: undefined })}>
            {t("keepBraces")}
          </Button>
        )}
      </div>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(10rem,100%),1fr))] gap-2">
        {[...new Set([...used, ...Object.keys(vars)])].map((name) => (
          <Value
            key={name}
            name={name}
            value={Object.hasOwn(vars, name) ? vars[name] : undefined}
            onChange={(value) => set({ [name]: value })}
            onRemove={used.includes(name) ? undefined : () => remove(name)}
          />
        ))}
      </div>
      {restorable && (
        <UndoNotice key={restorable[0]} onUndo={() => set(Object.fromEntries([restorable]))}>
          {t("removed", { name: restorable[0] })}
        </UndoNotice>
      )}
    </section>
  );
}

interface ValueProps {
  name: string;
  value: Json | undefined;
  onChange: (value: Json) => void;
  onRemove?: () => void;
}

function Value({ name, value, onChange, onRemove }: ValueProps): ReactNode {
  const t = useMessages(messages);
  const [isData] = useState(value !== undefined && typeof value !== "string");

  // A check's code may rely on a number or a list, so it stays one wherever it reads back as it was typed.
  function type(text: string): void {
    const parsed = parseJson(text);
    onChange(isData && parsed.ok && asWritten(parsed.value) === text ? parsed.value : text);
  }

  return (
    <Field
      label={name}
      className="[&_label]:font-mono [&_label]:text-xs [&_label]:font-normal [&_label]:text-user"
      error={value === undefined && t("needsValue")}
      action={onRemove && <IconButton icon={Trash2} label={t("remove", { name })} onClick={onRemove} />}
    >
      <TextArea rows={1} maxRows={4} value={asWritten(value)} onChange={type} />
    </Field>
  );
}
