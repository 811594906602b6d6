// The scripted parts of a scenario: what the model replies, and what the user does.

import * as z from "zod";

const object = z.record(z.string(), z.json());

const scriptedCall = z.strictObject({
  tool: z.string().min(1),
  /** Text is sent as it is, which is how a script breaks its JSON. */
  args: z.union([object, z.string()]).optional(),
  id: z.string().min(1).optional(),
});

export const scriptEntry = z.strictObject({
  say: z.string().optional(),
  calls: z.array(scriptedCall).optional(),
  raw: z.string().optional(),
  reasoning: z.string().optional(),
  truncated: z.boolean().optional(),
  error: z.string().optional(),
});

/** The planner's replies are not checked here: the loop must meet a bad plan as it would from a real model. */
const plannerReply = z.union([object, z.string()]).optional();

export const plannerEntry = z
  .strictObject({ create: plannerReply, evaluate: plannerReply, revise: plannerReply })
  .refine((entry) => Object.keys(entry).length === 1, "give exactly one of create, evaluate and revise");

const USER_ACTIONS = ["steer", "followUp", "approve", "deny", "answer", "continue"] as const;

export const userEntry = z
  .strictObject({
    steer: z.string().min(1).optional(),
    followUp: z.string().min(1).optional(),
    /** The turn during which `steer` or `followUp` is typed. Zero, the default, is before the first. */
    turn: z.int().min(0).optional(),
    approve: z.literal(true).optional(),
    deny: z.string().optional(),
    answer: z.string().optional(),
    /** The plan step whose approval or question this answers. */
    lane: z.string().optional(),
    continue: z.string().min(1).optional(),
  })
  .refine(
    (entry) => USER_ACTIONS.filter((action) => entry[action] !== undefined).length === 1,
    `give exactly one of ${USER_ACTIONS.join(", ")}`,
  );

export type ScriptedCall = z.infer<typeof scriptedCall>;
export type ScriptEntry = z.infer<typeof scriptEntry>;
export type UserEntry = z.infer<typeof userEntry>;
