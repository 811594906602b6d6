// The calls that a planning loop makes to its planner. Each is worded by the prompt that has its name.

import type { Prompt } from "../../core/loop";
import type { Purpose } from "../../core/purpose";

export const CREATE: Purpose = { purpose: "create", role: "planner", title: { en: "Plan", zh: "规划" } };
export const EVALUATE: Purpose = { purpose: "evaluate", role: "planner", title: { en: "Check", zh: "核查" } };
export const REVISE: Purpose = { purpose: "revise", role: "planner", title: { en: "Replan", zh: "重新规划" } };

export const REPAIR_PROMPT: Prompt = {
  title: { en: "After a refused plan", zh: "计划被退回之后" },
  text: `

Your last reply was:
{reply}

It was refused. {problems}
Reply again, with the corrected JSON object alone.`,
};
