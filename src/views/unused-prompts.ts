// Finds the prompts that a change of settings reworded and that no request went on to use.

import type { EventOf } from "../journal/events";
import type { RunView } from "./run-view";

/** Their names, as a scenario file has them. A prompt that was emptied leaves nothing to look for. */
export function unusedPrompts(view: RunView, { seq }: EventOf<"settings.changed">): string[] {
  const before = promptsAt(view, seq - 1);
  const sent = textsSentAfter(view, seq);

  return [...promptsAt(view, seq)]
    .filter(([name, template]) => template.trim() && template !== before.get(name))
    .filter(([, template]) => !sent.some((text) => isFilledIn(template, text)))
    .map(([name]) => name);
}

function promptsAt(view: RunView, seq: number): Map<string, string> {
  const { task, system, prompts } = view.settingsAt(seq);
  const named = Object.entries(prompts).map(([name, text]) => [`prompts.${name}`, text] as const);

  return new Map([["task", task], ["system", system], ...named]);
}

/** A request stores whatever is new in it, and a prompt's text is held by no other event. */
function textsSentAfter({ events }: RunView, seq: number): string[] {
  const parts = events.slice(seq).flatMap((event) => (event.type === "model.requested" ? event.request.parts : []));
  return parts.flatMap((part) => (Array.isArray(part) || typeof part.message === "number" ? [] : part.message.content));
}

function isFilledIn(template: string, text: string): boolean {
  return template.split(/\{\w+\}/).every((piece) => text.includes(piece.trim()));
}
