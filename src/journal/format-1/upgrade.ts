// Brings an event of format 1 up to date. That format left out a run's defaults and its requests' roles.
// defaults.json and the table here are a record of what such runs were made with, so they are never edited.

import { asObject, asText, type Json, type JsonObject } from "../../core/json";
import type { Purpose } from "../../core/purpose";
import { NO_DEFAULTS, type Defaults } from "../../core/settings";
import recorded from "./defaults.json";

const LOOPS = new Map<string, Omit<Defaults, "descriptions">>(Object.entries(recorded.loops));

const PURPOSES = new Map<string, Omit<Purpose, "purpose">>([
  ["turn", { role: "turn" }],
  ["reflect", { role: "aside", title: { en: "Reflection", zh: "反思" } }],
  ["create", { role: "planner", title: { en: "Plan", zh: "规划" } }],
  ["evaluate", { role: "planner", title: { en: "Check", zh: "核查" } }],
  ["revise", { role: "planner", title: { en: "Replan", zh: "重新规划" } }],
  ["synthesise", { role: "answer", title: { en: "Answer", zh: "答案" } }],
]);

/** An event that is up to date stays as it is, since a stored run may have begun in one format and gone on in the next. */
export function upgradeEvent(written: Json): Json {
  const event = asObject(written);
  if (event.type === "run.started" && !event.defaults) return { ...event, defaults: { ...defaultsOf(event) } };
  if (event.type !== "model.requested") return written;

  const request = asObject(event.request);
  const purpose = PURPOSES.get(asText(request.purpose)) ?? { role: "aside" };
  return request.role ? written : { ...event, request: { ...request, ...purpose } };
}

function defaultsOf({ scenario, loopVersion, sandbox, imported }: JsonObject): Defaults {
  const name = asText(asObject(scenario).loop) || "function-calling";
  const loop = LOOPS.get(name);
  if (!loop || imported) return NO_DEFAULTS;
  if (loopVersion === 1) return { ...loop, descriptions: recorded.descriptions };

  const { harnessPrompts, webContainerDescriptions } = recorded.sinceLoopVersion2;
  return {
    ...loop,
    prompts: { ...loop.prompts, ...(name === "harness" && harnessPrompts) },
    descriptions: { ...recorded.descriptions, ...(sandbox === "webcontainer" && webContainerDescriptions) },
  };
}
