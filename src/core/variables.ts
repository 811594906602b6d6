// Variables: `{{name}}` in a scenario's texts. A scenario keeps its braces, and each reader fills what it reads, so a
// value goes in once however often the scenario is copied, changed or saved.

import { agentsIn } from "./agent-tools";
import { asWritten, isObject, type Json } from "./json";
import { fill, type ProblemParams } from "./problem";
import type { Scenario } from "./scenario";

export type Vars = Record<string, Json>;

/** Quotes are left out, so that JSON which nests two objects is never taken for a name. */
export const VARIABLE = /\{\{ *([^{}"\s](?:[^{}"\n]{0,78}[^{}"\s])?) *\}\}/g;

/** With no `vars`, braces stay as they are. */
export function fillText(text: string, vars: Vars | undefined, escape = (value: string): string => value): string {
  if (!vars) return text;
  return text.replace(VARIABLE, (whole, name: string) =>
    Object.hasOwn(vars, name) ? escape(asWritten(vars[name])) : whole,
  );
}

const VARIABLE_OR_NAME = new RegExp(`${VARIABLE.source}|\\{\\w+\\}`, "g");

/** Fills a loop's prompt: its variables and its own `{names}` in one pass, so that neither fills the other's value. */
export function fillTemplate(template: string, vars: Vars | undefined, values: ProblemParams): string {
  if (!vars) return fill(template, values);
  return template.replace(VARIABLE_OR_NAME, (piece, name?: string) =>
    name ? fillText(piece, vars) : fill(piece, values),
  );
}

/** The variable's value, if the text is one variable and nothing else. */
export function soleVariableIn(text: Json, vars: Vars | undefined): Json | undefined {
  const [whole, name = ""] = (typeof text === "string" && [...text.matchAll(VARIABLE)][0]) || [];
  return whole === text && vars && Object.hasOwn(vars, name) ? vars[name] : undefined;
}

/** Fills every text within a value. Keys stay as they are. */
export function fillAll<Value>(value: Value, vars: Vars | undefined): Value {
  return vars ? mapTexts(value, (text) => fillText(text, vars)) : value;
}

export function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (Array.isArray(value)) return value.map((each: unknown) => mapTexts(each, change)) as Value;
  if (!isObject(value)) return value;

  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapTexts(each, change)])) as Value;
}

export function namesIn(value: unknown): string[] {
  if (typeof value === "string") return Array.from(value.matchAll(VARIABLE), ([, name = ""]) => name);
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(namesIn) : [];
}

/** The names that a scenario's texts use, in order. Files and code are never filled, so they use none. */
export function variablesOf(scenario: Scenario): string[] {
  const { task, system, prompts, script, rules, lanes, planner, reflections, summaries, replies, user = [] } = scenario;
  const { code, ...expected } = scenario.expect ?? {};
  const said = user.map(({ change, ...entry }) => [entry, change?.task, change?.system, change?.prompts]);
  const agents = [scenario, ...user.map(({ change }) => change)]
    .flatMap((settings) => agentsIn(settings?.tools))
    .map(({ agent: { code, tools, loop, ...worded } }) => worded);

  const texts = [
    task,
    system,
    prompts,
    said,
    script,
    rules,
    lanes,
    planner,
    reflections,
    summaries,
    replies,
    agents,
    expected,
  ];
  return [...new Set(namesIn([texts, Object.keys(expected.files ?? {})]))];
}

/** The names that have no value. A scenario without `vars` has no variables, so it lacks none. */
export function missingVariables(scenario: Scenario): string[] {
  const { vars } = scenario;
  return vars ? variablesOf(scenario).filter((name) => !Object.hasOwn(vars, name)) : [];
}
