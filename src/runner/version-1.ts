// Lets a journal from version 1 of its loop go on, and replay, with the default prompts that it was made with.

import type { Context, Loop } from "../core/context";
import type { LoopName, Prompts } from "../core/vocabulary";

/** Only those that have changed since. They are a record, and are never edited. */
const PROMPTS: Partial<Record<LoopName, Prompts>> = {
  harness: {
    create: `Plan this task for an agent, in two to six steps that tool calls can prove.

Task: {task}

Its tools:
{tools}

Skills that it can load:
{skills}

Give criteria that say when the task is done. Add "textOnly": true to a step that needs no tool.
Reply with one JSON object and nothing else:
{"goal": "one sentence", "criteria": [{"id": "short-name", "text": "a fact to check"}], "steps": [{"id": "short-name", "title": "what to do", "dependsOn": ["earlier-id"], "needs": "the evidence that completes it"}]}`,
    steering: "",
  },
};

export function asVersion1(loop: Loop, name: LoopName): Loop {
  const prompts = PROMPTS[name];
  if (!prompts) return loop;

  return {
    ...loop,
    open() {
      const round = loop.open();
      return (context) => round(withDefaults(context, prompts));
    },
  };
}

function withDefaults(context: Context, prompts: Prompts): Context {
  return {
    ...context,
    turn() {
      const { settings, ...turn } = context.turn();
      return { ...turn, settings: { ...settings, prompts: { ...prompts, ...settings.prompts } } };
    },
  };
}
