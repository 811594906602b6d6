// Finds the prompts that were reworded during a run and that no request went on to use.

import { fillText } from "../core/variables";
import type { EventOf } from "../journal/events";
import type { RunView } from "./run-view";

type Request = EventOf<"model.requested">;

/** Their names, as a scenario file has them. */
export function unusedPrompts(view: RunView): string[] {
  const changes = view.events.filter((event) => event.type === "settings.changed");
  if (changes.length === 0) return [];

  const requests = view.events.filter((event) => event.type === "model.requested");
  const first = promptsAt(view, 0);

  return [...promptsAt(view, view.last)].flatMap(([name, template]) => {
    const before = first.get(name) ?? "";
    if (template === before) return [];

    const since = changes.find(({ seq }) => promptsAt(view, seq).get(name) === template)?.seq ?? 0;
    const later = requests.filter(({ seq }) => seq > since);
    const isUsed = template.trim()
      ? later.some((request) => adds(request, template))
      : isMissedBy(later, requests, before);

    return isUsed ? [] : name;
  });
}

function promptsAt(view: RunView, seq: number): Map<string, string> {
  const { task, system, prompts, vars } = view.settingsAt(seq);
  const named = Object.entries(prompts).map(([name, text]) => [`prompts.${name}`, fillText(text, vars)] as const);

  return new Map([["task", task], ["system", system], ...named]);
}

/** An emptied prompt leaves nothing to look for. It counts if a later call has a purpose that was sent its old text. */
function isMissedBy(later: Request[], all: Request[], old: string): boolean {
  const purposes = new Set(all.filter((each) => adds(each, old)).map(({ request }) => request.purpose));
  return purposes.size === 0 ? later.length > 0 : later.some(({ request }) => purposes.has(request.purpose));
}

/** A request stores whatever is new in it, and a prompt's text is held by no other event. */
function adds({ request }: Request, template: string): boolean {
  const pieces = template.split(/\{\w+\}/).map((piece) => piece.trim());
  const texts = request.parts.flatMap((part) =>
    Array.isArray(part) || typeof part.message === "number" ? [] : part.message.content,
  );

  return texts.some((text) => pieces.every((piece) => text.includes(piece)));
}
