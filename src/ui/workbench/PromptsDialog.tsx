// Every prompt that the loop sends, beside the first request that they make.

import type { ReactNode } from "react";
import { fillText } from "../../core/variables";
import TryPrompt from "../browser-model/TryPrompt";
import { MessageList } from "../request/MessageList";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { TextArea } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useTerms, useWords } from "../i18n/terms";
import { useLoop } from "../state/built-ins";
import { useScenario, useScenarioEdit } from "../state/draft";
import { keepPreviousData, useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";

export default function PromptsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const editScenario = useScenarioEdit();
  const words = useWords();
  const scenario = useScenario();
  const { loop, system, prompts = {} } = scenario;
  const standard = useLoop(loop);

  const preview = useQuery({
    queryKey: ["preview", system, prompts, scenario.vars],
    queryFn: () => worker.ask((it) => it.firstRequest(scenario)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function setPrompt(name: string, text: string | undefined): void {
    const { [name]: replaced, ...others } = prompts;
    editScenario({ prompts: text === undefined ? others : { ...others, [name]: text } });
  }

  return (
    <Dialog title={t("prompts")} size="large" onClose={onClose}>
      <div className="grid gap-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          <p className="text-muted">{t("promptsHint")}</p>
          <TryPrompt />
          <Prompt
            label={t("system")}
            own={system}
            standard={standard?.system}
            onChange={(text) => editScenario({ system: text })}
          />
          {Object.entries(standard?.prompts ?? {}).map(([name, prompt]) => (
            <Prompt
              key={name}
              label={words(prompt.title)}
              own={prompts[name]}
              standard={prompt.text}
              onChange={(text) => setPrompt(name, text)}
            />
          ))}
        </div>

        <section aria-label={t("preview")} className="min-w-0">
          <h3 className="mb-1.5 font-semibold">{t("preview")}</h3>
          <Failure error={preview.error} />
          {preview.data && <MessageList request={preview.data} />}
        </section>
      </div>
    </Dialog>
  );
}

function Prompt({
  label,
  own,
  standard = "",
  onChange,
}: {
  label: string;
  own?: string;
  standard?: string;
  onChange: (text?: string) => void;
}): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const { vars } = useScenario();
  const known: string[] = standard.match(/\{\w+\}/g) ?? [];
  const unknown =
    known.length > 0 &&
    own &&
    fillText(own, vars, () => "")
      .match(/\{\w+\}/g)
      ?.find((name) => !known.includes(name));

  return (
    <Field
      label={label}
      hint={unknown && t("notFilled", { name: unknown, known: [...new Set(known)].join(" ") })}
      action={
        own !== undefined && (
          <Button size="small" variant="ghost" onClick={() => onChange()}>
            {terms("reset")}
          </Button>
        )
      }
    >
      <TextArea mono maxRows={20} value={own ?? standard} onChange={onChange} />
    </Field>
  );
}
