// A sub-agent: a tool that is an agent, with its own prompt, tools, loop and context.

import * as z from "zod";

export const agentSchema = z.strictObject({ system: z.string().optional() });
