// What is typed in the Connection dialog and not yet in use. It outlasts the dialog, but is never stored.

import { create } from "zustand";
import { PRESETS, presetOf, type Connection, type Preset, type PresetName } from "../../core/connection";
import { isObject, parseJson, type JsonObject } from "../../core/json";
import { PROTOCOLS } from "../../protocols/list";
import { prefer, usePreferences } from "../state/preferences";

/** People paste the whole address of a request, and the client adds this part itself. */
const ENDPOINT = new RegExp(`(${[...PROTOCOLS.values()].map(({ path }) => path).join("|")})/?(?=\\?|$)`);

interface Draft {
  connection?: Connection;
  /** The extra body fields as they were typed, which need not be JSON yet. */
  extraText?: string;
}

export const useConnectionDraft = create<Draft>(() => ({}));

const drafted = (): Connection => useConnectionDraft.getState().connection ?? usePreferences.getState().connection;

export function editConnection(patch: Partial<Connection>): void {
  useConnectionDraft.setState({ connection: { ...drafted(), ...patch } });
}

export function choosePreset(name: PresetName | undefined): void {
  const preset: Preset | undefined = name && PRESETS[name];

  editConnection({
    preset: name,
    chain: undefined,
    ...(preset && { baseUrl: preset.baseUrl, api: preset.api ?? "chat", model: "" }),
  });
}

/** The preset follows the address. A hosted one stays for an unknown address, since a proxy for it has its habits. */
export function typeAddress(text: string): void {
  const baseUrl = text.trim().replace(ENDPOINT, "");
  const { preset } = drafted();
  const hosted = preset && "needsKey" in PRESETS[preset] ? preset : undefined;

  editConnection({ baseUrl, preset: presetOf({ baseUrl }) ?? hosted });
}

export function readExtraBody(text = ""): { ok: true; value?: JsonObject } | { ok: false; reason?: string } {
  if (!text.trim()) return { ok: true };

  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;

  return isObject(parsed.value) ? { ok: true, value: parsed.value } : { ok: false };
}

export function typeExtraBody(extraText: string): void {
  const read = readExtraBody(extraText);

  editConnection(read.ok ? { extraBody: read.value } : {});
  useConnectionDraft.setState({ extraText });
}

export function discardConnection(): void {
  useConnectionDraft.setState({}, true);
}

export function adoptConnection(): void {
  prefer({ model: "live", connection: drafted() });
  discardConnection();
}
