// Opens an example or one of the user's scenarios, or starts a blank one.

import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { loadBundled, SCENARIO_NAMES, SUITE_NAMES } from "../../scenarios/list";
import { navigate } from "../app/router";
import { AskDialog } from "../controls/AskDialog";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useLanguage } from "../i18n/language";
import { headingOf, useTerms } from "../i18n/terms";
import { addScenario, discardDraft, FROM_RUN, isOwn, useDraft, useLibrary } from "../state/draft";
import { messages } from "./messages";

const BLANK = "blank";

/** The titles of the bundled scenarios, by name. */
export function useBundledTitles(): Record<string, string | undefined> {
  const language = useLanguage();
  const load = async (name: string): Promise<[string, string | undefined]> => {
    const scenario = await loadBundled(name);
    return [name, scenario && headingOf(scenario, language).title];
  };

  const queryFn = async (): Promise<Record<string, string | undefined>> =>
    Object.fromEntries(await Promise.all([...SCENARIO_NAMES, ...SUITE_NAMES].map(load)));
  return useQuery({ queryKey: ["titles", language], queryFn, staleTime: Infinity }).data ?? {};
}

export function ScenarioPicker(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const language = useLanguage();
  const { id, scenario } = useDraft();
  const { saved } = useLibrary();
  const titles = useBundledTitles();
  const [discards, setDiscards] = useState(false);

  const option = (value: string): { value: string; label: string } => ({
    value,
    label:
      titles[value] ?? saved[value] ?? ((value === id && scenario && headingOf(scenario, language).title) || value),
  });
  const options = [
    ...(id === FROM_RUN ? [{ value: FROM_RUN, label: t("fromRun") }] : []),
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
    navigate({ screen: "playground", path: [next] });
  }

  const action = terms(isOwn(id) ? "delete" : "reset");

  return (
    <>
      <Field
        label={t("scenario")}
        action={
          id in saved && (
            <Button size="small" variant="ghost" onClick={() => setDiscards(true)}>
              {action}
            </Button>
          )
        }
      >
        <Select value={id} options={options} onChange={choose} />
      </Field>
      {discards && (
        <AskDialog
          title={t("discardTitle")}
          action={action}
          onConfirm={discardDraft}
          onClose={() => setDiscards(false)}
        >
          {t(isOwn(id) ? "discardOwn" : "discardDraft")}
        </AskDialog>
      )}
    </>
  );
}
