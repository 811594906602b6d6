// What is typed in the Connection dialog and not yet in use, for each connection apart. It outlasts the dialog, but is
// never stored.

import { create } from "zustand";
import { PRESETS, presetOf, type Connection, type Preset, type PresetName } from "../../core/connection";
import { isObject, parseJson, sameJson, type JsonObject } from "../../core/json";
import { PROTOCOLS } from "../../protocols/list";
import { BLANK_CONNECTION, savedAs, type Preferences } from "../state/preferences";

/** People paste the whole address of a request, and the client adds this part itself. */
const ENDPOINT = new RegExp(`(${[...PROTOCOLS.values()].map(({ path }) => path).join("|")})/?(?=\\?|$)`);

/** What is being edited: Setup's connection while it has no name, a new one, or the one that has or wants a name. */
export type Subject = { kind: "setup" | "new"; name?: undefined } | { kind: "named"; name: string; model?: string };

interface Draft {
  name: string;
  connection: Connection;
  /** The extra body fields as they were typed, which need not be JSON yet. */
  extraText?: string;
}

export interface ConnectionForm extends Draft {
  isChanged: boolean;
  rename(name: string): void;
  edit(patch: Partial<Connection>): void;
  choosePreset(name: PresetName | undefined): void;
  typeAddress(text: string): void;
  typeExtraBody(text: string): void;
  discard(): void;
}

type Drafts = Record<string, Draft | undefined>;

export const useConnectionDrafts = create<Drafts>(() => ({}));

export const idOf = ({ kind, name = "" }: Subject): string => `${kind} ${name}`;

/** Whether Setup has a connection of its own to show: one that is set up, or one that is being typed. */
export function hasOwnConnection({ connection }: Preferences, drafts: Drafts): boolean {
  return connection.model !== "" || drafts[idOf({ kind: "setup" })] !== undefined;
}

export function formOf(subject: Subject, preferences: Preferences, drafts: Drafts): ConnectionForm {
  const id = idOf(subject);
  const original = originalOf(subject, preferences);
  const { name, connection, extraText } = drafts[id] ?? original;

  // The list of models arrives later, so an edit starts from the draft as it is by then.
  const latest = (): Draft => useConnectionDrafts.getState()[id] ?? original;
  const write = (patch: Partial<Draft>): void => useConnectionDrafts.setState({ [id]: { ...latest(), ...patch } });
  const edit = (patch: Partial<Connection>): void => write({ connection: { ...latest().connection, ...patch } });

  return {
    name,
    connection,
    extraText,
    isChanged: !sameJson({ name, connection }, original) || !readExtraBody(extraText).ok,
    edit,
    rename: (text) => write({ name: text.trim() }),
    choosePreset: (preset) => edit(fromPreset(preset)),
    typeAddress: (text) => edit(fromAddress(text, connection)),
    typeExtraBody(text) {
      const read = readExtraBody(text);
      if (read.ok) edit({ extraBody: read.value });
      write({ extraText: text });
    },
    discard: () => useConnectionDrafts.setState({ [id]: undefined }),
  };
}

function originalOf(subject: Subject, preferences: Preferences): Draft {
  if (subject.kind !== "named")
    return { name: "", connection: subject.kind === "setup" ? preferences.connection : BLANK_CONNECTION };

  const { name, model = "" } = subject;
  return { name, connection: savedAs(preferences, name) ?? { ...BLANK_CONNECTION, model } };
}

function fromPreset(name: PresetName | undefined): Partial<Connection> {
  const preset: Preset | undefined = name && PRESETS[name];

  return {
    preset: name,
    chain: undefined,
    ...(preset && { baseUrl: preset.baseUrl, api: preset.api ?? "chat", model: "" }),
  };
}

/** The preset follows the address. A hosted one stays for an unknown address, since a proxy for it has its habits. */
function fromAddress(text: string, { preset }: Connection): Partial<Connection> {
  const baseUrl = text.trim().replace(ENDPOINT, "");
  const hosted = preset && "needsKey" in PRESETS[preset] ? preset : undefined;

  return { baseUrl, preset: presetOf({ baseUrl }) ?? hosted };
}

export function readExtraBody(text = ""): { ok: true; value?: JsonObject } | { ok: false; reason?: string } {
  if (!text.trim()) return { ok: true };

  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;

  return isObject(parsed.value) ? { ok: true, value: parsed.value } : { ok: false };
}
