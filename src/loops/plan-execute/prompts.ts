// What the plan-execute loop says to the model. A scenario's `prompts` replaces any of these by name.

import { REPAIR_PROMPT } from "../planning/purposes";

export const SYSTEM = "You carry out one step of a larger plan. Use the tools, then reply with what you found or did.";

export const PROMPTS = {
  // A small model copies any words that the form holds, and plans for whatever it read last.
  create: {
    title: { en: "Making the plan", zh: "制定计划" },
    text: `Break a task into a few small steps.

Each step is carried out by an agent that has these tools, and sees only the results of the steps it depends on:
{tools}

Steps that do not depend on each other run at the same time. Reply with one JSON object and nothing else, in this form:
{"goal": …, "steps": [{"id": "1", "title": …, "dependsOn": []}, {"id": "2", "title": …, "dependsOn": ["1"]}]}
The goal is one sentence, and a title says what to do. The first step depends on nothing.

Task: {task}`,
  },

  repair: REPAIR_PROMPT,

  step: {
    title: { en: "Carrying out a step", zh: "执行步骤" },
    text: `Task: {task}
Goal: {goal}

Results of the steps that yours depends on:
{results}

Your step: {step}`,
  },

  synthesise: {
    title: { en: "Writing the answer", zh: "撰写答案" },
    text: `Task: {task}
Goal: {goal}

These steps were planned, with these results:
{results}

Write the answer for the user from these results alone. Say plainly what failed or was skipped.`,
  },
};
