// Chooses variants, scenarios and repeats, and says how many runs that makes.

import { Plus } from "lucide-react";
import { useRef, type ReactNode } from "react";
import type { Experiment, Variant } from "../../core/experiment";
import { scenarioLabel, SCRIPTED, trialCount } from "../../core/trials";
import { MODEL_KINDS } from "../../models/kinds";
import { EXAMPLE_EXPERIMENT } from "../../scenarios/example-experiment";
import { SCENARIO_NAMES, SUITE_NAMES } from "../../scenarios/list";
import { navigate } from "../app/router";
import { OnlyReact } from "../browser-model/OnlyReact";
import { Button } from "../controls/Button";
import { Checkbox } from "../controls/Checkbox";
import { download } from "../controls/download";
import { Failure } from "../controls/Failure";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { NumberInput } from "../controls/NumberInput";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { chooseModel } from "../setup/choose-model";
import { isReady } from "../setup/model-forms";
import { ModelPicker } from "../setup/ModelPicker";
import { useBundledTitles } from "../setup/ScenarioPicker";
import { useDraft } from "../state/draft";
import { usePreferences } from "../state/preferences";
import { useMutation } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";
import { planExperiment, usePlan } from "./plan";
import { runExperiment, useModelName } from "./running";
import { Unjudged } from "./Unjudged";
import { VariantCard } from "./VariantCard";

type Change = (patch: Partial<Experiment>) => void;

export function ExperimentForm(): ReactNode {
  const t = useMessages(messages);
  const { experiment = EXAMPLE_EXPERIMENT } = usePlan();
  const model = useModelName();

  const { title = "", variants, repeats, concurrency, tokenCap } = experiment;
  const preferences = usePreferences();
  const isInBrowser = preferences.model === "browser";
  const { isSerial } = MODEL_KINDS[preferences.model];
  const repeatsAreAlike =
    repeats > 1 && variants.some(({ temperature = preferences.browserModel.temperature }) => temperature === 0);
  const change: Change = (patch) => planExperiment({ ...experiment, ...patch });

  const isMisnamed = ({ name }: Variant, index: number): boolean =>
    !name || variants.findIndex((other) => other.name === name) < index;

  // Read as a file would be, so that the form and a file are held to the same rules.
  const asFile = (): Promise<string> => worker.askFiles((it) => it.writeDocument(experiment));
  const save = useMutation({ mutationFn: async () => download("loopglass.experiment.yaml", await asFile()) });
  const hasStarted = useRef(false);
  const start = useMutation({
    onError: () => void (hasStarted.current = false),
    async mutationFn() {
      const text = await asFile();
      const checked = await worker.askFiles((it) => it.parseExperiment(text));
      const id = await worker.ask((it) => it.createExperiment(checked, model));

      runExperiment(id, 0);
      navigate({ screen: "experiments", path: [id] });
    },
  });

  // The second click of a double click comes before the button is drawn as disabled.
  function startOnce(): void {
    if (!isReady(preferences.model)) return void chooseModel(preferences.model);

    if (!hasStarted.current) start.mutate();
    hasStarted.current = true;
  }

  return (
    <>
      <h2 className="text-xl font-bold">{t("newExperiment")}</h2>
      <div className="grid gap-3 rounded-panel border bg-panel p-3 sm:grid-cols-3 lg:grid-cols-[3fr_2fr_1fr_1fr_1.5fr]">
        <Field label={t("title")}>
          <TextInput value={title} onChange={(text) => change({ title: text })} />
        </Field>
        <ModelPicker unattended />
        <Field label={t("repeats")}>
          <NumberInput integer min={1} max={1000} value={repeats} onChange={(value) => change({ repeats: value })} />
        </Field>
        <Field label={t("concurrency")}>
          <NumberInput
            integer
            min={1}
            max={16}
            disabled={isSerial}
            value={isSerial ? 1 : concurrency}
            onChange={(value) => change({ concurrency: value })}
          />
        </Field>
        <Field label={t("tokenCap")}>
          <NumberInput
            integer
            min={1}
            value={tokenCap}
            onChange={(value) => change({ tokenCap: value })}
            onClear={() => change({ tokenCap: undefined })}
          />
        </Field>
      </div>
      {model === SCRIPTED && <Notice tone="harness">{t("scripted")}</Notice>}
      {isInBrowser && repeatsAreAlike && <Notice tone="harness">{t("alike")}</Notice>}
      {isInBrowser && <OnlyReact />}

      <div className="flex items-center justify-between">
        <h3 className="text-base font-semibold">{t("variants")}</h3>
        <Button
          size="small"
          icon={Plus}
          onClick={() => change({ variants: [...variants, { name: t("variant", { number: variants.length + 1 }) }] })}
        >
          {t("addVariant")}
        </Button>
      </div>
      <div className="grid items-start gap-2 sm:grid-cols-2 lg:grid-cols-[repeat(auto-fit,minmax(16rem,1fr))]">
        {variants.map((variant, index) => (
          <VariantCard
            key={index}
            number={index + 1}
            variant={variant}
            isMisnamed={isMisnamed(variant, index)}
            onChange={(next) => change({ variants: variants.with(index, next) })}
            onRemove={variants.length > 1 ? () => change({ variants: variants.toSpliced(index, 1) }) : undefined}
          />
        ))}
      </div>

      <Scenarios experiment={experiment} change={change} />
      <Unjudged experiment={experiment} />

      <div className="sticky bottom-0 -mb-4 flex flex-wrap justify-end gap-2 bg-page py-3">
        <Failure error={start.error ?? save.error} className="basis-full" />
        <Button variant="ghost" className="mr-auto" onClick={() => planExperiment(undefined)}>
          {t("startOver")}
        </Button>
        <Button onClick={() => save.mutate()}>{t("file")}</Button>
        <Button
          variant="primary"
          disabled={trialCount(experiment) === 0 || variants.some(isMisnamed) || start.isPending}
          onClick={startOnce}
        >
          {t("start", { count: trialCount(experiment) })}
        </Button>
      </div>
    </>
  );
}

function Scenarios({ experiment, change }: { experiment: Experiment; change: Change }): ReactNode {
  const t = useMessages(messages);
  const titles = useBundledTitles();
  const draft = useDraft(({ scenario }) => scenario);

  const { scenarios } = experiment;
  const offered = [
    ...SUITE_NAMES,
    ...SCENARIO_NAMES.filter((name) => name !== "npm-package"),
    ...scenarios.filter((entry) => typeof entry !== "string"),
  ];

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="mr-auto text-base font-semibold">{t("scenarios")}</h3>
        <Button size="small" onClick={() => change({ scenarios: SUITE_NAMES })}>
          {t("allSuite")}
        </Button>
        {draft && (
          <Button
            size="small"
            disabled={scenarios.includes(draft)}
            onClick={() => change({ scenarios: [...scenarios, draft] })}
          >
            {t("addCurrent")}
          </Button>
        )}
      </div>
      <div className="grid gap-x-3 rounded-panel border bg-panel p-3 sm:grid-cols-2 lg:grid-cols-4">
        {offered.map((entry, index) => (
          <Checkbox
            key={index}
            checked={scenarios.includes(entry)}
            onChange={(on) =>
              change({ scenarios: on ? [...scenarios, entry] : scenarios.filter((each) => each !== entry) })
            }
          >
            {typeof entry === "string" ? (titles[entry] ?? entry) : scenarioLabel(experiment, scenarios.indexOf(entry))}
          </Checkbox>
        ))}
      </div>
    </>
  );
}
