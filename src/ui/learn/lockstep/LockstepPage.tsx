// Any scenario under both protocols, a phase at a time, with ways to break it.

import { useState, type ReactNode } from "react";
import type { ModelChoice } from "../../../models/kinds";
import { canBreak, FAULTS } from "../../../scenarios/faults";
import { loadBundled, SUITE_NAMES } from "../../../scenarios/list";
import { seqOf } from "../../../views/lockstep";
import { navigate, useRoute } from "../../app/router";
import Activity from "../../browser-model/Activity";
import { OnlyReact } from "../../browser-model/OnlyReact";
import { Button } from "../../controls/Button";
import { Failure } from "../../controls/Failure";
import { Loading } from "../../controls/Lazy";
import { Select } from "../../controls/Select";
import { useMessages } from "../../i18n/catalogue";
import { useTerms } from "../../i18n/terms";
import { chooseModel } from "../../setup/choose-model";
import { MODEL_FORMS, realKinds } from "../../setup/model-forms";
import { useBundledTitles } from "../../setup/ScenarioPicker";
import { useDraft } from "../../state/draft";
import { modelChoice, usePreferences } from "../../state/preferences";
import { useQuery } from "../../state/queries";
import { usePutOnStage } from "../on-stage";
import { Lockstep } from "./Lockstep";
import { messages } from "./messages";
import { KEPT, usePair } from "../runs";
import { Stage } from "../Stage";

const CURRENT = "current";
/** The frame at which each fault shows best: the parse, the execution, or the very last. */
const SEEN_AT = {
  invented: 3,
  badJson: 3,
  truncated: 3,
  unknownTool: 4,
  wrongArguments: 4,
  toolError: 4,
  endless: 999,
};
const OFFERED = ["weather", "react-recovery", "slug-bug", "steering-hooks", ...SUITE_NAMES];

export function LockstepPage(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const route = useRoute();
  const titles = useBundledTitles();
  const draft = useDraft(({ scenario }) => scenario);
  const preferences = usePreferences();
  /** Never in the address, so that no link can make a page call a model. */
  const [real, setReal] = useState<ModelChoice>();

  const { scenario: name = "weather", at = "1" } = route.params;
  const bundled = useQuery({
    queryKey: ["bundled", name],
    queryFn: async () => (await loadBundled(name)) ?? loadBundled("weather"),
    ...KEPT,
  }).data;
  const scenario = (name === CURRENT && draft) || bundled;
  const fault = real ? undefined : FAULTS.find((each) => each === route.params.fault);
  const { data: pair, error } = usePair(scenario, fault, real);
  const isAtWork = !pair && !error;

  const total = pair?.frames.length ?? 1;
  const place = Math.min(total, Math.max(1, Math.trunc(Number(at)) || 1));
  const frame = pair?.frames[place - 1];
  const turn = frame?.react ?? frame?.calling;
  usePutOnStage(frame?.react ? pair?.react : pair?.calling, turn && frame ? seqOf(turn, frame.phase) : 0);

  const go = (params: Record<string, string | number | undefined>): void =>
    navigate({ ...route, params: { ...route.params, ...params } }, { replace: true });

  const options = [
    ...OFFERED.map((value) => ({ value, label: titles[value] ?? value })),
    ...(draft ? [{ value: CURRENT, label: t("current") }] : []),
  ];
  const controls = (
    <>
      <Select
        className="max-w-44"
        aria-label={t("scenario")}
        value={name}
        options={options}
        onChange={(chosen) => {
          setReal(undefined);
          go({ scenario: chosen, at: undefined });
        }}
      />
      {realKinds(preferences).map((kind) => (
        <Button
          key={kind}
          className="max-w-56"
          aria-pressed={real?.kind === kind}
          onClick={() => setReal(real?.kind === kind ? undefined : modelChoice({ ...preferences, model: kind }))}
        >
          <span className="truncate">
            {t("useLive", { model: MODEL_FORMS[kind].setup?.modelName(preferences) ?? "" })}
          </span>
        </Button>
      ))}
      {realKinds(preferences).length === 0 && <Button onClick={() => chooseModel("browser")}>{t("getModel")}</Button>}
    </>
  );

  function changeModel({ kind }: ModelChoice): void {
    setReal(undefined);
    MODEL_FORMS[kind].setup?.open();
  }

  return (
    <Stage
      label={t("lockstep")}
      heading={t(frame?.phase ?? "request")}
      at={place}
      total={total}
      onMove={(to) => go({ at: to })}
      controls={controls}
    >
      <Failure error={error} />
      {real?.kind === "browser" && <OnlyReact />}
      {pair && frame ? <Lockstep pair={pair} frame={frame} /> : !error && <Loading />}
      {real && (
        <div className="flex shrink-0 items-center justify-end gap-2 px-2">
          {real.kind === "browser" && <Activity isAtWork={isAtWork} className="min-w-0 flex-1" />}
          <Button size="small" onClick={() => changeModel(real)}>
            {t("changeModel")}
          </Button>
          <Button size="small" onClick={() => setReal(undefined)}>
            {isAtWork ? terms("cancel") : t("backToScript")}
          </Button>
        </div>
      )}

      {scenario && canBreak(scenario) && !real && (
        <div
          role="group"
          aria-label={t("breakIt")}
          className="flex shrink-0 items-center gap-1.5 overflow-x-auto px-2 whitespace-nowrap text-muted"
        >
          {t("breakIt")}
          {FAULTS.map((each) => (
            <Button
              key={each}
              size="small"
              aria-pressed={each === fault}
              className="aria-pressed:border-harness! aria-pressed:bg-harness-soft! aria-pressed:text-harness!"
              onClick={() =>
                go({
                  fault: each === fault ? undefined : each,
                  at: SEEN_AT[each],
                })
              }
            >
              {t(each)}
            </Button>
          ))}
        </div>
      )}
    </Stage>
  );
}
