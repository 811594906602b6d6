// Whose doing it is when a model gives no reply: the connection's, which says nothing of a variant, or the variant's.

import type { Seat, Variant } from "../../core/experiment";
import type { Problem } from "../../core/problem";
import { scriptedFailureOf } from "../../core/scripted-failure";
import type { RunView } from "../../views/run-view";
import { problem } from "./problems";

/** An overflow, a filtered reply or a script's own error is an ending like any other, which the checks judge. */
const CONNECTION_FAULT = /^model_(?!overflow|filtered)/;
const MODEL_FAULTS = ["model_unknown", "model_no_tools"];
const BAD_REQUEST = [400, 422];

/** The words in which a server names each setting. */
const SETTINGS = {
  temperature: /temperature/i,
  reasoningEffort: /reasoning|effort|thinking/i,
  maxTokens: /max\w*[_ ]?tokens/i,
  seed: /\bseed\b/i,
  model: /\bmodel\b.{0,80}\b(invalid|not (supported|available|allowed))|\bunsupported model\b/i,
} satisfies Partial<Record<keyof Seat, RegExp>>;

type Setting = keyof typeof SETTINGS;

export interface Fault {
  outcome: "failed" | "unreached";
  cause: Problem;
}

export function faultIn({ turns }: RunView, variant: Variant): Fault | undefined {
  for (const { role, ending } of turns.turns) {
    const cause = ending?.type === "model.failed" ? ending.stop.problem : undefined;
    if (!cause || !CONNECTION_FAULT.test(cause.code) || scriptedFailureOf(cause)) continue;

    const refused = settingRefused(cause, role === "planner" ? (variant.planner ?? variant) : variant);
    return refused ? { outcome: "failed", cause: refused } : { outcome: "unreached", cause };
  }

  return undefined;
}

function settingRefused(cause: Problem, seat: Seat): Problem | undefined {
  const setting = settingsNamedBy(cause).find((name) => seat[name] !== undefined);
  const reason = cause.params.reason ?? "";

  return setting && problem("variant_setting_refused", { setting, value: seat[setting] ?? "", reason });
}

/** Only what the server names is blamed, since some answer 400 to an empty account too. */
function settingsNamedBy({ code, params }: Problem): Setting[] {
  const isBadRequest = code === "model_refused" && BAD_REQUEST.includes(Number(params.status));
  if (!isBadRequest) return MODEL_FAULTS.includes(code) ? ["model"] : [];

  return (Object.keys(SETTINGS) as Setting[]).filter((name) => SETTINGS[name].test(String(params.reason)));
}
