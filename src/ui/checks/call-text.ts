// Writes the calls that a check speaks of as code does, such as refund({"id": 7}). A check stores them as JSON.

import { asObject, asText, asWritten, parseJson, type Json, type JsonObject } from "../../core/json";
import { translator } from "../i18n/catalogue";
import type { Language } from "../i18n/language";
import { messages } from "./failure-messages";

/** One call of an expected order. An arrow inside a JSON string does not end it. */
const ORDERED_CALL = /(?:"(?:[^"\\]|\\.)*"?|[^"→])+/g;
/** A call that was made, and the comma after it. Its JSON has no space outside a string. */
const MADE_CALL = /(\S+) ((?:"(?:[^"\\]|\\.)*"|[^\s"])+?)(, |$)/gy;

/** An expected call is stored as its tool's name, or as JSON if more is asked of it. */
export function callIn(stored: string): { tool: string; demands: JsonObject } {
  const parsed = parseJson(stored);
  const { tool, ...demands } = parsed.ok ? asObject(parsed.value) : {};

  return { tool: asText(tool) || stored, demands };
}

export function expectedCallText(stored: string, language: Language): string {
  const t = translator(messages, language);
  const { tool, demands } = callIn(stored);
  const { args, ok, outputContains = [] } = demands;

  const call = args === undefined ? tool : written(tool, args);
  const withOutcome = ok === undefined ? call : t(ok ? "succeeding" : "failing", { call });

  return [outputContains]
    .flat()
    .map(asWritten)
    .reduce((call, text) => t("returning", { call, text }), withOutcome);
}

export function expectedOrderText(stored: string, language: Language): string {
  return (stored.match(ORDERED_CALL) ?? []).map((call) => expectedCallText(call.trim(), language)).join(" → ");
}

/** A long list was cut short when it was stored, and the call that was cut stays as it is. */
export function madeCallsText(stored: string, language: Language): string {
  const t = translator(messages, language);
  if (stored === "none") return t("noCalls");

  const calls = stored.replace(MADE_CALL, (whole, tool: string, json: string, comma: string) => {
    const args = parseJson(json);
    return args.ok ? written(tool, args.value) + comma : whole;
  });

  return t("callsMade", { calls });
}

function written(tool: string, args: Json): string {
  const oneLine = JSON.stringify(args, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
  return `${tool}(${oneLine})`;
}
