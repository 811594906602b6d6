// Checks a problem that was stored, in a run or in an experiment's results.

import * as z from "zod";
import type { Problem } from "./problem";

export const problemSchema = z.object({
  code: z.string(),
  message: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
}) satisfies z.ZodType<Problem>;
