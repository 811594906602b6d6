// Opens an example or one of the user's scenarios, or starts a blank one.

import { Suspense, useState, type ReactNode } from "react";
import { loadBundled, SCENARIO_NAMES, SUITE_NAMES } from "../../scenarios/list";
import { Field } from "../controls/Field";
import { lazyAhead } from "../controls/lazy-ahead";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf } from "../i18n/terms";
import { FROM_RUN, goTo } from "../state/address";
import { addressedAs, addScenario, useDraft } from "../state/draft";
import { fetchedOnce } from "../state/fetched-once";
import { isOwn, useLibrary } from "../state/library";
import { messages } from "./messages";

const ScenarioActions = lazyAhead(() => import("./ScenarioActions"));
const TitleInput = lazyAhead(() => import("./TitleInput"));

const BLANK = "blank";

const useBundled = fetchedOnce(() =>
  Promise.all([...SCENARIO_NAMES, ...SUITE_NAMES].map(async (name) => ({ name, scenario: await loadBundled(name) }))),
);

/** The titles of the bundled scenarios, by name. */
export function useBundledTitles(): Record<string, string | undefined> {
  const language = useLanguage();
  const bundled = useBundled() ?? [];

  return Object.fromEntries(
    bundled.map(({ name, scenario }) => [name, scenario && headingOf(scenario, language).title]),
  );
}

export function ScenarioPicker(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const draft = useDraft();
  const { id, scenario, fromRun } = draft;
  const { saved } = useLibrary();
  const titles = useBundledTitles();
  const [renamed, setRenamed] = useState<string>();

  const option = (value: string): { value: string; label: string } => ({
    value,
    label:
      titles[value] ?? saved[value] ?? ((value === id && scenario && headingOf(scenario, language).title) || value),
  });
  const options = [
    ...(fromRun ? [{ value: FROM_RUN, label: t("fromRun") }] : []),
    { label: t("bundled"), options: SCENARIO_NAMES.map(option) },
    {
      label: t("mine"),
      options: [...Object.keys(saved).filter(isOwn).map(option), { value: BLANK, label: t("blank") }],
    },
    { label: t("suite"), options: SUITE_NAMES.map(option) },
  ];

  function choose(value: string): void {
    const next =
      value === BLANK
        ? addScenario({ title: t("untitled"), task: t("blankTask"), tools: [], script: [{ say: "Hello." }] })
        : value;
    goTo({ scenario: next });
  }

  const actions = id in saved && (
    <Suspense>
      <ScenarioActions key={id} id={id} onRename={() => setRenamed(id)} />
    </Suspense>
  );

  return (
    <Field label={t("scenario")} action={actions}>
      {renamed === id ? (
        <TitleInput onDone={() => setRenamed(undefined)} />
      ) : (
        <Select value={addressedAs(draft)} options={options} onChange={choose} />
      )}
    </Field>
  );
}
