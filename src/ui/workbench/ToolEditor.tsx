// One tool: what the model is told, what it does, and a way to try it alone.

import { useState, type ReactNode } from "react";
import { asWritten, pretty } from "../../core/json";
import type { ToolDefinition } from "../../core/scenario";
import { isObjectSchema, isOwnTool } from "../../core/vocabulary";
import TryPrompt from "../browser-model/TryPrompt";
import { Button } from "../controls/Button";
import { Code } from "../controls/Code";
import { CodeEditor } from "../controls/CodeEditor";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { JsonField } from "../controls/JsonField";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useBuiltIns } from "../state/built-ins";
import { useScenario, useScenarioEdit } from "../state/draft";
import { useMutation } from "../state/queries";
import { worker } from "../state/worker";
import { AgentEditor } from "./AgentEditor";
import { messages } from "./messages";
import { useToolEdits } from "./tool-edits";
import { ToolNameField } from "./ToolNameField";
import { useUnfinishedTools } from "./unfinished-tools";

const KINDS = ["code", "result", "agent", "recorded"] as const;

interface ToolEditorProps {
  tool: ToolDefinition;
  onRenamed: (name: string) => void;
  onDelete: () => void;
}

interface PartProps {
  tool: ToolDefinition;
  onChange: (tool: ToolDefinition) => void;
}

export function ToolEditor({ tool, onRenamed, onDelete }: ToolEditorProps): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { policy = {} } = useScenario();
  const edit = useScenarioEdit();
  const { tools, change } = useToolEdits();
  const [wasReworded, setWasReworded] = useState(false);

  const builtIns = useBuiltIns();
  const builtIn = isOwnTool(tool) ? undefined : builtIns?.tools.find((each) => each.name === tool.name);
  const isReworded = builtIn !== undefined && tool.description !== undefined;
  const isOff = !tools.some(({ name }) => name === tool.name);

  function describe(description: string): void {
    change({ ...tool, description });
    setWasReworded(true);
  }

  const remove = isOwnTool(tool) && (
    <Button size="small" variant="ghost" onClick={onDelete}>
      {terms("delete")}
    </Button>
  );
  const reset = isReworded && (
    <Button size="small" variant="ghost" onClick={() => change({ ...tool, description: undefined })}>
      {terms("reset")}
    </Button>
  );

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <div className="grid grid-cols-2 gap-3">
        <ToolNameField tool={tool} action={remove} onRenamed={onRenamed} />
        <Field label={t("policy")}>
          <Select
            value={policy[tool.name] ?? "allow"}
            options={(["allow", "ask", "deny"] as const).map((value) => ({ value, label: t(value) }))}
            onChange={(rule) => edit({ policy: { ...policy, [tool.name]: rule } })}
          />
        </Field>
      </div>

      <Field label={t("description")} hint={isOff && isReworded && t("toolOff")} action={reset}>
        <TextArea rows={1} value={tool.description ?? builtIn?.description ?? ""} onChange={describe} />
      </Field>
      {wasReworded && <TryPrompt />}

      {builtIn && <Code text={pretty(builtIn.parameters)} />}
      {isOwnTool(tool) && (
        <div className="grid gap-3 md:grid-cols-2">
          {tool.agent ? (
            <p className="order-last self-end text-muted">{t("agentHint")}</p>
          ) : (
            <Schema tool={tool} onChange={change} />
          )}
          <Behaviour tool={tool} onChange={change} />
        </div>
      )}
      {tool.agent ? (
        <AgentEditor agent={tool.agent} onChange={(agent) => change({ ...tool, agent })} />
      ) : (
        <Trial tool={tool} />
      )}
    </div>
  );
}

function Schema({ tool, onChange }: PartProps): ReactNode {
  const t = useMessages(messages);
  const { schemaOf, keep } = useUnfinishedTools();
  const mistaken = schemaOf(tool);

  const discard = mistaken && (
    <Button size="small" variant="ghost" onClick={() => keep(tool.name, { schema: undefined })}>
      {t("revert")}
    </Button>
  );

  return (
    <div className="flex min-w-0 flex-col gap-1">
      <JsonField
        label={t("schema")}
        action={discard}
        value={tool.parameters}
        check={(schema) => (isObjectSchema(schema) ? undefined : t("badSchema"))}
        mistaken={[mistaken, (schema) => keep(tool.name, { schema })]}
        onChange={(parameters) => onChange({ ...tool, parameters })}
      />
      {mistaken && <p className="text-xs text-muted">{t("schemaKept")}</p>}
    </div>
  );
}

function Behaviour({ tool, onChange }: PartProps): ReactNode {
  const t = useMessages(messages);
  const { code, result, recorded, agent, parameters, ...plain } = tool;
  const kind = agent ? "agent" : recorded ? "recorded" : code === undefined ? "result" : "code";

  // What was typed under the other choice comes back if that is chosen again.
  const [kept, setKept] = useState({ code: "return args;", result: "", agent: {}, ...tool } as ToolDefinition);
  const kinds = KINDS.filter((each) => each !== "recorded" || kept.recorded);

  function choose(next: typeof kind): void {
    const schema = agent ? kept.parameters : parameters;
    setKept({ ...kept, [kind]: tool[kind], parameters: schema });
    onChange({ ...plain, ...(next !== "agent" && schema && { parameters: schema }), [next]: kept[next] });
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Field label={t("behaviour")} hint={kind === "code" && t("codeHint")}>
        <Select value={kind} options={kinds.map((value) => ({ value, label: t(value) }))} onChange={choose} />
      </Field>
      {kind === "code" && (
        <CodeEditor
          className="h-44"
          language="js"
          label={t("codeLabel")}
          value={code ?? ""}
          onChange={(text) => onChange({ ...tool, code: text })}
        />
      )}
      {kind === "result" && (
        <TextArea
          mono
          aria-label={t("resultLabel")}
          value={asWritten(result)}
          onChange={(text) => onChange({ ...tool, result: text })}
        />
      )}
      {kind === "recorded" && <Code text={pretty(recorded)} />}
    </div>
  );
}

function Trial({ tool }: { tool: ToolDefinition }): ReactNode {
  const t = useMessages(messages);
  const scenario = { ...useScenario(), tools: [tool] };
  const [args, setArgs] = useState("{}");
  const trial = useMutation({
    mutationFn: async () => (await worker.ask((it) => it.tryTool(scenario, tool.name, args))) ?? null,
  });

  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <div className="flex items-end gap-2">
        <Field className="flex-1" label={t("arguments")}>
          <TextArea mono rows={1} value={args} onChange={setArgs} />
        </Field>
        <Button disabled={trial.isPending} onClick={() => trial.mutate()}>
          {t("tryTool")}
        </Button>
      </div>
      <Failure error={trial.error} />
      {trial.data === null && <Notice>{t("needsUser")}</Notice>}
      {trial.data && (
        <div role="status">
          <Code text={trial.data.output} className={trial.data.ok ? "" : "bg-failed-soft! text-failed"} />
        </div>
      )}
    </div>
  );
}
