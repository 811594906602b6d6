// The ways in which an experiment begins: blank, from a file, from a scenario in the Playground, or from a table.

import { columnsOf } from "../../../core/cases";
import type { Experiment } from "../../../core/experiment";
import type { StoredExperiment } from "../../../core/stored-experiment";
import { variablesOf } from "../../../core/variables";
import type { ExperimentFile } from "../../../formats/experiment";
import { FIRST_EXAMPLE } from "../../../scenarios/example-experiment";
import { remembered } from "../../controls/remembered";
import { translator, type Translate } from "../../i18n/catalogue";
import { currentLanguage } from "../../i18n/language";
import { headingOf } from "../../i18n/terms";
import { scenarioNamed } from "../../state/draft";
import { worker } from "../../state/worker";
import { messages } from "../messages";
import { addExperiment, editExperiment, openExperiment } from "./documents";
import { withVariant } from "./variants";

const ONCE = { repeats: 1, concurrency: 2 };

/** `experiment` is what the first release's form held. It becomes an experiment like any other. */
const useVisits = remembered<{ latest?: string; experiment?: Experiment }>("experiment", {}, { isWork: true });

export function noteVisit(id: string): void {
  if (useVisits.getState().latest !== id) useVisits.setState({ latest: id });
}

/** The experiment that the user left, or else the latest, or else the example. */
export async function latestExperiment(): Promise<string> {
  const all = await worker.ask((it) => it.listExperiments());
  const { latest } = useVisits.getState();

  return (await fromOldForm()) ?? (all.find(({ id }) => id === latest) ?? all[0])?.id ?? FIRST_EXAMPLE;
}

/** What `#/experiments/new` leads to. */
export async function newExperiment(scenario: string | undefined): Promise<string> {
  return (scenario ? await fromScenario(scenario) : await fromOldForm()) ?? FIRST_EXAMPLE;
}

export function blankExperiment(cases: Experiment["cases"] = [{ message: "" }], casesFile?: string): string {
  const [column = "message"] = columnsOf(cases);
  const scenario = { title: words()("untitledScenario"), task: `{{${column}}}`, tools: [] };

  return addExperiment({ ...ONCE, scenarios: [scenario], cases, variants: [baseline()] }, { casesFile });
}

/** The page cannot reach a file that is only named, so it asks for it. */
export function fromFile({ cases, ...rest }: ExperimentFile): string {
  return typeof cases === "string"
    ? addExperiment({ ...rest, cases: [] }, { casesFile: cases })
    : addExperiment({ ...rest, ...(cases && { cases }) });
}

async function fromOldForm(): Promise<string | undefined> {
  const { experiment } = useVisits.getState();
  if (!experiment) return undefined;

  const id = addExperiment(experiment);
  await openExperiment(id);
  if (await worker.ask((it) => it.loadExperiment(id))) useVisits.setState({ experiment: undefined });

  return id;
}

/** The scenario's own values are the first case. With no variables, its task is. */
async function fromScenario(name: string): Promise<string | undefined> {
  const scenario = await scenarioNamed(name);
  if (!scenario) return undefined;

  const all = await worker.ask((it) => it.listExperiments());
  const earlier = all.find(({ experiment: { scenarios } }) => scenarios.length === 1 && scenarios[0] === name);
  if (earlier) return withPrompt(earlier, scenario.system);

  const { title } = headingOf(scenario, currentLanguage());
  const { task, vars } = scenario;
  const plan = { ...ONCE, title, scenarios: [name], variants: [baseline()] };
  const blanks = Object.fromEntries(variablesOf(scenario).map((variable) => [variable, ""]));

  return vars || Object.keys(blanks).length > 0
    ? addExperiment({ ...plan, cases: [{ ...blanks, ...vars }] })
    : addExperiment({ ...plan, cases: [{ task }] }, { adjustments: { [name]: { task: "{{task}}" } } });
}

/** The user has come to try the Playground's prompt, so some variant has to have it. */
async function withPrompt(stored: StoredExperiment, prompt?: string): Promise<string> {
  const { id, experiment } = stored;
  if (experiment.variants.some(({ system = prompt }) => system === prompt)) return id;

  await openExperiment(id);
  editExperiment(id, withVariant(stored, { name: words()("fromPlayground") }));
  return id;
}

function baseline(): { name: string } {
  return { name: words()("firstVariant") };
}

function words(): Translate<typeof messages.en> {
  return translator(messages, currentLanguage());
}
