// All that a variant sets beside its system prompt, and what can be done with its column.

import { lazy, type ReactNode } from "react";
import type { Variant } from "../../../core/experiment";
import { LIMIT_RANGES, type Limits } from "../../../core/limits";
import { DEFAULT_LOOP } from "../../../core/settings";
import { withFields } from "../../../core/stored-experiment";
import { toolName } from "../../../core/vocabulary";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Disclosure } from "../../controls/Disclosure";
import { Field } from "../../controls/Field";
import { Lazy } from "../../controls/Lazy";
import { Select } from "../../controls/Select";
import { TextArea, TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useBuiltIns, useLoopOptions } from "../../state/built-ins";
import { OWN_LOOP } from "../../state/draft";
import { useBench } from "../state/bench";
import { changeVariant, copyVariant, makeBaseline, removeVariant } from "../state/edits";
import { isRunnable, runAfresh } from "../state/running";
import { letterOf } from "../state/variants";
import { DoneButton } from "./DoneButton";
import { messages } from "./messages";
import { closeDialog } from "./open";
import { OptionalNumber } from "./OptionalNumber";
import { SeatFields } from "./SeatFields";

const VariantCode = lazy(() => import("./VariantCode"));

interface PartProps {
  variant: Variant;
  change: (fields: Partial<Variant>) => void;
}

export function VariantDialog({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const variant = bench.experiment.variants[index] as Variant;
  const { connection, model } = variant;
  const change = (fields: Partial<Variant>): void => changeVariant(bench, index, fields);
  const part = { variant, change };

  return (
    <Dialog title={`${letterOf(index)} · ${variant.name}`} footer={<Actions index={index} />} onClose={closeDialog}>
      <SeatFields
        label={t("model")}
        seat={{ connection, model }}
        onChange={(seat) => change({ connection: seat?.connection, model: seat?.model })}
      />
      <Sampling {...part} />
      <LoopFields {...part} />

      <div className="-mx-4 -mb-4 *:*:px-4">
        <Disclosure label={t("limits")} defaultOpen={variant.limits !== undefined}>
          <LimitFields {...part} />
        </Disclosure>
        <Wording {...part} />
      </div>
    </Dialog>
  );
}

function Actions({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { variants } = bench.experiment;

  const action = (text: string, isPossible: boolean, act: () => void): ReactNode => (
    <Button
      disabled={!isPossible}
      onClick={() => {
        closeDialog();
        act();
      }}
    >
      {text}
    </Button>
  );

  return (
    <>
      {action(t("remove"), variants.length > 1, () => removeVariant(bench, index))}
      {action(t("duplicate"), true, () => copyVariant(bench, index, variants[index]?.name ?? ""))}
      {action(t("makeBaseline"), index > 0, () => makeBaseline(bench, index))}
      {action(t("runAgain"), !bench.isRunning && isRunnable(bench), () => runAfresh(bench, index))}
      <span className="grow" />
      <DoneButton />
    </>
  );
}

function Sampling({ variant: { temperature, maxTokens, seed, reasoningEffort }, change }: PartProps): ReactNode {
  const t = useMessages(messages);

  return (
    <div className="grid grid-cols-2 gap-2.5 sm:grid-cols-4">
      <OptionalNumber
        label={t("temperature")}
        min={0}
        max={2}
        value={temperature}
        onChange={(value) => change({ temperature: value })}
      />
      <OptionalNumber
        label={t("maxTokens")}
        integer
        min={1}
        value={maxTokens}
        onChange={(value) => change({ maxTokens: value })}
      />
      <OptionalNumber label={t("seed")} integer min={0} value={seed} onChange={(value) => change({ seed: value })} />
      <Field label={t("reasoningEffort")}>
        <TextInput
          value={reasoningEffort ?? ""}
          onChange={(text) => change({ reasoningEffort: text.trim() || undefined })}
        />
      </Field>
    </div>
  );
}

function LoopFields({ variant, change }: PartProps): ReactNode {
  const t = useMessages(messages);
  const { scenarios, experiment } = useBench();
  const inherited = { value: "", label: t("asScenario") };
  const loops = useLoopOptions(variant.loop);
  const used = useLoopsOf(variant);

  const reflections = [inherited, { value: "true", label: t("on") }, { value: "false", label: t("off") }];
  const mayReflect = variant.reflect !== undefined || scenarios.some(({ loop }) => (variant.loop ?? loop) === "react");
  // Code that a variant with no loop of its own cannot run is an error, so it has to stay within reach.
  const hasCode = used.some((loop) => loop?.name === OWN_LOOP) || (!variant.loop && variant.code !== undefined);

  return (
    <>
      <div className="grid gap-2.5 sm:grid-cols-2">
        <Field label={t("loop")}>
          <Select
            value={variant.loop ?? ""}
            options={[inherited, ...loops]}
            onChange={(loop) => change({ loop: loop || undefined })}
          />
        </Field>
        {mayReflect && (
          <Field label={t("reflect")}>
            <Select
              value={String(variant.reflect ?? "")}
              options={reflections}
              onChange={(chosen) => change({ reflect: chosen ? chosen === "true" : undefined })}
            />
          </Field>
        )}
      </div>
      <Lazy>{hasCode && <VariantCode variant={variant} onChange={(code) => change({ code })} />}</Lazy>
      {(variant.planner ?? used.some((loop) => loop?.purposes.some(({ role }) => role === "planner"))) && (
        <SeatFields
          label={t("planner")}
          usual={t(experiment.planner ? "asExperiment" : "asAgent")}
          seat={variant.planner}
          onChange={(planner) => change({ planner })}
        />
      )}
    </>
  );
}

function LimitFields({ variant: { limits }, change }: PartProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2.5 sm:grid-cols-4">
      {(Object.keys(LIMIT_RANGES) as (keyof Limits)[]).map((name) => (
        <OptionalNumber
          key={name}
          integer
          label={name}
          {...LIMIT_RANGES[name]}
          value={limits?.[name]}
          onChange={(value) => change({ limits: withEntry(limits, name, value) })}
        />
      ))}
    </div>
  );
}

/** The descriptions of tools, and the loop's other prompts. An empty box keeps the scenario's. */
function Wording({ variant, change }: PartProps): ReactNode {
  const t = useMessages(messages);
  const { scenarios } = useBench();
  const loops = useLoopsOf(variant);

  const names = {
    descriptions: scenarios.flatMap(({ tools }, index) => (tools ?? loops[index]?.tools ?? []).map(toolName)),
    prompts: loops.flatMap((loop) => Object.keys(loop?.prompts ?? {})),
  };

  return (["descriptions", "prompts"] as const).map((field) => {
    const own = variant[field];
    const all = [...new Set([...names[field], ...Object.keys(own ?? {})])];

    return (
      all.length > 0 && (
        <Disclosure key={field} label={t(field)} defaultOpen={own !== undefined}>
          {all.map((name) => (
            <Field key={name} label={name}>
              <TextArea
                rows={1}
                placeholder={t("asScenario")}
                value={own?.[name] ?? ""}
                onChange={(text) => change({ [field]: withEntry(own, name, text || undefined) })}
              />
            </Field>
          ))}
        </Disclosure>
      )
    );
  });
}

/** By scenario. */
function useLoopsOf(variant: Variant): (NonNullable<ReturnType<typeof useBuiltIns>>["loops"][number] | undefined)[] {
  const loops = useBuiltIns()?.loops;
  return useBench().scenarios.map(({ loop = DEFAULT_LOOP }) =>
    loops?.find(({ name }) => name === (variant.loop ?? loop)),
  );
}

/** Nothing, once the last entry has gone. */
function withEntry<Entries extends object>(
  entries: Entries | undefined,
  name: string,
  value: unknown,
): Entries | undefined {
  const next = withFields<object>(entries ?? {}, { [name]: value });
  return Object.keys(next).length > 0 ? (next as Entries) : undefined;
}
