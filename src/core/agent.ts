// A sub-agent: a tool that is an agent, with its own prompt, tools, loop and context.

import * as z from "zod";
import { scriptFields } from "./script";

/** Each field means what it does in a scenario. */
export const agentSchema = z.strictObject({
  system: z.string().optional(),
  loop: z.string().optional(),
  code: z.string().optional(),
  prompts: z.record(z.string(), z.string()).optional(),
  /** Names of the run's tools, or of built-in ones. */
  tools: z.array(z.string()).optional(),
  reflect: z.boolean().optional(),
  ...scriptFields,
});

export type Agent = z.infer<typeof agentSchema>;
