// Checks messages that come from outside: a hook's, or a file's.

import * as z from "zod";
import type { AssistantMessage, Message } from "./messages";

const content = z.string();

export const callSchema = z.object({ id: z.string(), name: z.string(), arguments: z.string() });
export const userSchema = z.object({ role: z.literal("user"), content });

export const assistantSchema = z.object({
  role: z.literal("assistant"),
  content,
  calls: z.array(callSchema).default([]),
  reasoning: z.string().optional(),
  opaque: z.record(z.string(), z.json()).optional(),
}) satisfies z.ZodType<AssistantMessage>;

export const resultSchema = z.object({
  role: z.literal("tool"),
  content,
  callId: z.string(),
  name: z.string(),
  isError: z.boolean().default(false),
});

export const messageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.literal("system"), content }),
  userSchema,
  assistantSchema,
  resultSchema,
]) satisfies z.ZodType<Message>;
