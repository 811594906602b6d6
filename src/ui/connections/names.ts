// What a connection may be called. A name also serves in `--connection NAME=URL` and in `LOOPGLASS_KEY_NAME`.

import { SCRIPTED } from "../../core/trials";
import { IN_BROWSER } from "../state/preferences";

export const LONGEST_NAME = 40;

const RESERVED = [SCRIPTED, IN_BROWSER];

/** A leading hyphen would be read as another flag. */
const WELL_FORMED = /^[a-z\d][\w-]*$/i;

export interface NameFault {
  kind: "nameMalformed" | "nameReserved" | "nameTaken";
  /** The name that it clashes with, or else itself. */
  name: string;
}

/** Two names that give one environment variable would share a key on the command line. */
const asVariable = (name: string): string => name.toUpperCase().replaceAll("-", "_");

export function nameFault(name: string, taken: string[]): NameFault | undefined {
  if (!WELL_FORMED.test(name) || name.length > LONGEST_NAME) return { kind: "nameMalformed", name };

  const clash = [...RESERVED, ...taken].find((other) => asVariable(other) === asVariable(name));
  if (clash === undefined) return undefined;

  return { kind: RESERVED.includes(clash) ? "nameReserved" : "nameTaken", name: clash };
}

/** A free name for a connection that the user has not named, made from its model's. */
export function nameFor(model: string, taken: string[]): string {
  const words = model.slice(model.lastIndexOf("/") + 1).match(/[a-z\d]+/gi) ?? ["model"];
  const stem = words.join("-").slice(0, LONGEST_NAME - "-999".length);

  let name = stem;
  for (let number = 2; nameFault(name, taken); number += 1) name = `${stem}-${number}`;
  return name;
}
