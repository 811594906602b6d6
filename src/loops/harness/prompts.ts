// What the harness says to the model and the planner. A scenario's `prompts` replaces any of these by name.

import { REPAIR_PROMPT } from "../planning/purposes";

export const SYSTEM = [
  "You work through a plan, one step at a time. Use the tools to gather the evidence that the active step needs.",
  "View a file before you change it, and run the tests afterwards. Answer in plain text only once every step is complete.",
].join("\n");

const STEP_SHAPE = `{"id": "short-name", "title": "what to do", "dependsOn": ["earlier-id"], "needs": "the evidence that completes it"}`;

export const PROMPTS = {
  create: {
    title: { en: "Making the plan", zh: "制定计划" },
    text: `Plan this task for an agent, in two to six steps that tool calls can prove.

Task: {task}

Its tools:
{tools}

Skills that it can load:
{skills}

Give criteria that say when the task is done. Add "tests": "pass" to a criterion that needs passing tests, or "tests": "fail" to one that needs a failing run.
Add "textOnly": true to a step that needs no tool.
Reply with one JSON object and nothing else:
{"goal": "one sentence", "criteria": [{"id": "short-name", "text": "a fact to check"}], "steps": [${STEP_SHAPE}]}`,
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
Reply with one JSON object and nothing else:
{"steps": [${STEP_SHAPE}]}`,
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
