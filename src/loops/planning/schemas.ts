// What the planner is asked to write, as JSON Schemas. What is accepted is wider, and is in replies.ts.
// A grammar makes a model write the fields in this order, so it is the order of the prompts' examples.

import type { JsonObject } from "../../core/json";
import type { Plan } from "../../core/plan";
import { mapSchemas } from "../../core/schema-dialects";

/** Well over what the prompts ask for. It is there to stop a small model that repeats itself. */
const LONGEST_LIST = 12;

const TEXT = { type: "string" };
const FLAG = { type: "boolean" };

const STEP = { id: TEXT, title: TEXT, dependsOn: listOf(TEXT) };
const PROVABLE_STEP = objectOf(STEP, { needs: TEXT, textOnly: FLAG });

export const PLAN_SCHEMA = objectOf({ goal: TEXT, steps: stepsOf(objectOf(STEP)) });

/** A plan whose steps and criteria need evidence. */
export function provablePlanSchema(canRunTests: boolean): JsonObject {
  const tests = { ...TEXT, enum: ["pass", "fail"] };
  const criterion = objectOf({ id: TEXT, text: TEXT }, canRunTests ? { tests } : {});

  return objectOf({ goal: TEXT, criteria: listOf(criterion), steps: stepsOf(PROVABLE_STEP) });
}

/** A revision lists the old steps again. It leaves out the goal and the criteria, which then stay as they are. */
export function revisionSchema({ steps }: Plan): JsonObject {
  return objectOf({ steps: stepsOf(PROVABLE_STEP, steps.length + LONGEST_LIST) });
}

/** Any text in `replan` or `blocked` changes the run's course, so a model must be free to leave both out. */
export function verdictSchema({ criteria }: Plan, callIds: string[]): JsonObject {
  return objectOf(
    { completed: FLAG, evidence: someOf(callIds), passed: someOf(criteria.map(({ id }) => id)) },
    { replan: TEXT, blocked: TEXT },
  );
}

/** For a prompt that the user has edited, which may ask for more steps or for fields of its own. */
export function loosened(schema: JsonObject): JsonObject {
  return mapSchemas(schema, ({ maxItems, ...part }) =>
    part.type === "object" ? { ...part, additionalProperties: true } : part,
  );
}

function objectOf(required: JsonObject, optional: JsonObject = {}): JsonObject {
  return {
    type: "object",
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

function listOf(items: JsonObject, maxItems = LONGEST_LIST): JsonObject {
  return { type: "array", items, maxItems };
}

function stepsOf(step: JsonObject, most?: number): JsonObject {
  return { ...listOf(step, most), minItems: 1 };
}

/** An `enum` may not be empty. */
function someOf(ids: string[]): JsonObject {
  return listOf(ids.length > 0 ? { ...TEXT, enum: ids } : TEXT, ids.length);
}
