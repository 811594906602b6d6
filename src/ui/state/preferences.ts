// What the user has chosen that belongs to no scenario: the model, the pace, the breakpoints.

import { DEFAULT_BROWSER_MODEL, type BrowserModel } from "../../core/browser-model";
import { originOf, PRESETS, type Connection } from "../../core/connection";
import { publicAddress } from "../../core/server-address";
import type { Breakpoints } from "../../journal/breakpoints";
import type { Connections, KindName, ModelChoice } from "../../models/kinds";
import type { Controls } from "../../worker/exchange";
import { remembered } from "../controls/remembered";

/** Storage holds JSON, which has no Infinity. */
export const INSTANT = 0;
export const SPEEDS = [0.5, 1, 2, 4, INSTANT];

export interface Preferences {
  model: KindName;
  connection: Connection;
  /** Those that the user has saved, by name. */
  connections: Record<string, Connection>;
  browserModel: BrowserModel;
  /** By origin, so that a key can go nowhere but to the server that it was typed for. */
  keys: Record<string, string>;
  remembersKeys: boolean;
  containerKey: string;
  speed: number;
  breakpoints: Breakpoints;
  /** The user answers approvals and questions, even where the scenario scripts them. */
  attends: boolean;
}

const initial: Preferences = {
  model: "scripted",
  connection: { preset: "ollama", baseUrl: PRESETS.ollama.baseUrl, model: "", api: "chat" },
  connections: {},
  browserModel: DEFAULT_BROWSER_MODEL,
  keys: {},
  remembersKeys: false,
  containerKey: "",
  speed: 1,
  breakpoints: {},
  attends: true,
};

export const usePreferences = remembered("preferences", initial, {
  // Another tab must not change who answers a run in this one, nor take away a key that is in use here.
  keeps: (own, stored) => ({
    model: own.model,
    connection: own.model === "live" ? own.connection : withCredentialsOf(own.connection, stored.connection),
    browserModel: own.model === "browser" ? own.browserModel : stored.browserModel,
    keys: { ...own.keys, ...stored.keys },
    breakpoints: own.breakpoints,
  }),
  forStorage: (all) => ({ ...(all.remembersKeys ? all : withoutKeys(all)), breakpoints: {} }),
});

// The first release stored an address whole. Its key serves for this visit, and leaves storage.
if (hasCredentials(usePreferences.getState().connection)) prefer({});

function hasCredentials({ baseUrl }: Connection): boolean {
  return baseUrl !== publicAddress(baseUrl);
}

function withoutKeys({ connection, ...rest }: Preferences): Preferences {
  return { ...rest, keys: {}, connection: { ...connection, baseUrl: publicAddress(connection.baseUrl) } };
}

function withCredentialsOf({ baseUrl }: Connection, stored: Connection): Connection {
  return publicAddress(baseUrl) === stored.baseUrl ? { ...stored, baseUrl } : stored;
}

/** The keys go with every change, so that ticking "Remember keys" stores those that were typed before. */
export function prefer(patch: Partial<Preferences>): void {
  usePreferences.setState(({ keys, connection }) => ({
    ...(patch.remembersKeys && hasCredentials(connection) && { connection }),
    ...patch,
    keys: { ...keys, ...patch.keys },
  }));
}

export function keyOf({ keys, connection }: Preferences): string {
  return keys[originOf(connection.baseUrl) ?? ""] ?? "";
}

export function modelChoice(preferences = usePreferences.getState()): ModelChoice {
  const { model: kind, connection, browserModel } = preferences;

  if (kind === "live") return { kind, connection, key: keyOf(preferences) };
  return kind === "browser" ? { kind, model: browserModel } : { kind };
}

/** The name by which an experiment asks for the model in this browser. */
export const IN_BROWSER = "browser";

/** Every model that an experiment can name, with the one in Setup as the usual one. */
export function connectionsOf(preferences: Preferences): Connections {
  const { model, connections, browserModel } = preferences;
  const saved = Object.entries(connections).map(
    ([name, connection]) => [name, modelChoice({ ...preferences, model: "live", connection })] as const,
  );
  const inBrowser = browserModel.name ? [[IN_BROWSER, modelChoice({ ...preferences, model: "browser" })] as const] : [];

  return {
    usual: modelChoice({ ...preferences, model: model === "human" ? "scripted" : model }),
    named: Object.fromEntries([...inBrowser, ...saved]),
  };
}

export function currentControls(model = usePreferences.getState().model): Controls {
  const preferences = usePreferences.getState();
  const { speed, breakpoints } = preferences;

  return { model: modelChoice({ ...preferences, model }), speed: speed === INSTANT ? Infinity : speed, breakpoints };
}
