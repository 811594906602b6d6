// What the harness says to the model and the planner. A scenario's `prompts` replaces any of these by name.

import { REPAIR_PROMPT } from "../planning/purposes";

export const SYSTEM = [
  "You work through a plan, one step at a time. Use the tools to gather the evidence that the active step needs.",
  "View a file before you change it, and run the tests afterwards. Answer in plain text only once every step is complete.",
].join("\n");

// A small model copies any words that a form holds, so the fields are explained beside it.
const STEPS_FORM = `[{"id": "1", "title": …, "dependsOn": [], "needs": …}, {"id": "2", "title": …, "dependsOn": ["1"], "needs": …}]`;
const STEP_FIELDS = `A step's title says what to do, and "needs" names the evidence that completes it. The first step depends on nothing.`;

export const PROMPTS = {
  create: {
    title: { en: "Making the plan", zh: "制定计划" },
    text: `Plan a task for an agent, in two to six steps that tool calls can prove.

Its tools:
{tools}

Skills that it can load:
{skills}

Give criteria that say when the task is done. Add "tests": "pass" to a criterion that needs passing tests, or "tests": "fail" to one that needs a failing run.
Add "textOnly": true to a step that needs no tool.
Reply with one JSON object and nothing else, in this form:
{"goal": …, "criteria": [{"id": "c1", "text": …}], "steps": ${STEPS_FORM}}
The goal is one sentence, and a criterion's text is a fact to check. ${STEP_FIELDS}

Task: {task}`,
  },

  evaluate: {
    title: { en: "Judging a step", zh: "评判步骤" },
    text: `Judge the active step of this plan by its observations alone.

{plan}

Observations:
{observations}

Reply with one JSON object and nothing else:
{"completed": true or false, "evidence": ["ids of the observations that prove it"], "passed": ["ids of criteria that they prove"]}
Add "replan": "why" if the plan no longer fits, or "blocked": "why" if the step cannot be done.`,
  },

  revise: {
    title: { en: "Revising the plan", zh: "修订计划" },
    text: `This plan has to change: {reason}

{plan}

Latest observations:
{observations}

The agent's tools:
{tools}

List every step of the new plan. Copy finished steps exactly, or they will be done again. At least one step must be unfinished.
Reply with one JSON object and nothing else, in this form:
{"steps": ${STEPS_FORM}}
${STEP_FIELDS}`,
  },

  steering: {
    title: { en: "After the user has said more", zh: "用户补充说明之后" },
    text: `

Since setting the task, the user has said this, which overrides the plan:
{messages}`,
  },

  repair: REPAIR_PROMPT,

  feedback: {
    title: { en: "After a refused answer", zh: "答案被退回之后" },
    text: "Your answer was not accepted. {problems} Go on with the active step.",
  },
};
