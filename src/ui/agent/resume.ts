// Lets an outside agent go on. A held reply that the user has edited is sent as edited, never as it first was.

import type { AssistantMessage } from "../../core/messages";
import type { Held } from "../../core/watching";
import { send } from "../state/commands";
import { moveTo, type OpenRun } from "../state/run";
import { write, writtenAt } from "../state/written";

/** It stays the same when the agent tries the request again, so that a timeout loses no edit. */
export function placeOfEdit({ firstNumber }: Held): string {
  return `held:${firstNumber}`;
}

export async function sendHeld(run: string, held: Held): Promise<void> {
  const message = writtenAt<AssistantMessage>(run, placeOfEdit(held));

  await send((it) => it.steerAgent(run, { kind: "send", number: held.number, message }));
  write(run, placeOfEdit(held), undefined);
  moveTo(undefined);
}

export async function resumeAgent({ info: { id }, agent }: OpenRun): Promise<void> {
  for (const held of agent?.held ?? []) if (writtenAt(id, placeOfEdit(held))) await sendHeld(id, held);

  await send((it) => it.steerAgent(id, { kind: "resume" }));
}
