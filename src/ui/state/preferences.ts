// What the user has chosen that belongs to no scenario: the model, the pace, the breakpoints.

import { DEFAULT_BROWSER_MODEL, type BrowserModel } from "../../core/browser-model";
import { originOf, PRESETS, type Connection } from "../../core/connection";
import { publicAddress } from "../../core/server-address";
import type { Breakpoints } from "../../journal/breakpoints";
import type { Connections, KindName, ModelChoice } from "../../models/kinds";
import type { Cast, Controls, NamedChoice, Servers } from "../../worker/exchange";
import { remembered } from "../controls/remembered";

/** Storage holds JSON, which has no Infinity. */
export const INSTANT = 0;
export const SPEEDS = [0.5, 1, 2, 4, INSTANT];

export interface Preferences {
  model: KindName;
  /** The one in Setup. It is a copy, so that an edit in another tab does not change who answers in this one. */
  connection: Connection;
  /** The saved connection that Setup's was copied from, or nothing if it never had a name. */
  connectionName?: string;
  /** Those that the user has saved, by name. */
  connections: Record<string, Connection>;
  /** In the Playground, the connection that judges and plays a simulated user, and the one that plans. */
  judge?: string;
  planner?: string;
  browserModel: BrowserModel;
  /** By origin, so that a key can go nowhere but to the server that it was typed for. */
  keys: Record<string, string>;
  /** The origins that a key was typed for. It is stored even when the keys are not, so that they can be asked for. */
  keyedOrigins: string[];
  remembersKeys: boolean;
  containerKey: string;
  speed: number;
  breakpoints: Breakpoints;
  /** The user answers approvals and questions, even where the scenario scripts them. */
  attends: boolean;
}

export const BLANK_CONNECTION: Connection = {
  preset: "ollama",
  baseUrl: PRESETS.ollama.baseUrl,
  model: "",
  api: "chat",
};

const initial: Preferences = {
  model: "scripted",
  connection: BLANK_CONNECTION,
  connections: {},
  browserModel: DEFAULT_BROWSER_MODEL,
  keys: {},
  keyedOrigins: [],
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
    connectionName: (own.model === "live" ? own : stored).connectionName,
    connections: mapSaved(stored, (saved, name) => withCredentialsOf(savedAs(own, name) ?? saved, saved)),
    judge: own.judge,
    planner: own.planner,
    browserModel: own.model === "browser" ? own.browserModel : stored.browserModel,
    keys: { ...own.keys, ...stored.keys },
    breakpoints: own.breakpoints,
  }),
  forStorage: (all) => ({ ...(all.remembersKeys ? all : withoutKeys(all)), breakpoints: {} }),
});

// The first release stored an address whole. Its key serves for this visit, and leaves storage.
if (hasCredentials(usePreferences.getState().connection)) prefer({});

export function hasCredentials({ baseUrl }: Connection): boolean {
  return baseUrl !== publicAddress(baseUrl);
}

function withoutKeys(all: Preferences): Preferences {
  const connections = mapSaved(all, withoutCredentials);
  return { ...all, keys: {}, connection: withoutCredentials(all.connection), connections };
}

function withoutCredentials(connection: Connection): Connection {
  return { ...connection, baseUrl: publicAddress(connection.baseUrl) };
}

function withCredentialsOf({ baseUrl }: Connection, stored: Connection): Connection {
  return publicAddress(baseUrl) === stored.baseUrl ? { ...stored, baseUrl } : stored;
}

function mapSaved(
  { connections }: Preferences,
  change: (connection: Connection, name: string) => Connection,
): Preferences["connections"] {
  return Object.fromEntries(Object.entries(connections).map(([name, saved]) => [name, change(saved, name)]));
}

/** A name may come from a file, and be one that every object has, such as "constructor". */
export function savedAs({ connections }: Preferences, name: string | undefined): Connection | undefined {
  return name !== undefined && Object.hasOwn(connections, name) ? connections[name] : undefined;
}

/**
 * A function is given what is stored now, with all that other tabs have changed.
 * The keys go with every change, so that ticking "Remember keys" stores those that were typed before.
 */
export function prefer(change: Partial<Preferences> | ((latest: Preferences) => Partial<Preferences>)): void {
  usePreferences.setState((latest) => {
    const patch = typeof change === "function" ? change(latest) : change;
    const { connection, connectionName, connections } = latest;
    const keys = { ...latest.keys, ...patch.keys };
    const keyed = new Set([...latest.keyedOrigins, ...Object.keys(keys).filter((origin) => keys[origin])]);

    return {
      ...(patch.remembersKeys && { connections, ...(hasCredentials(connection) && { connection, connectionName }) }),
      ...patch,
      keys,
      keyedOrigins: [...keyed].filter((origin) => patch.keys?.[origin] !== ""),
    };
  });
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

/** Who answers a run in the Playground. */
export function castOf(preferences = usePreferences.getState()): Cast {
  const { named } = connectionsOf(preferences);
  const choices = new Map<string, ModelChoice>([["scripted", { kind: "scripted" }], ...Object.entries(named)]);
  const choiceOf = (name?: string): NamedChoice | undefined =>
    name === undefined ? undefined : (choices.get(name) ?? { kind: "missing", name });

  return {
    model: modelChoice(preferences),
    judge: choiceOf(preferences.judge),
    planner: choiceOf(preferences.planner),
  };
}

export function serversOf({ model, judge, planner }: Cast): Servers {
  const serverOf = (choice?: NamedChoice): string | undefined =>
    choice?.kind === "live" ? `${choice.connection.model} (${originOf(choice.connection.baseUrl)})` : undefined;

  return { model: serverOf(model), judge: serverOf(judge), planner: serverOf(planner) };
}

export function currentControls(cast = castOf()): Controls {
  const { speed, breakpoints } = usePreferences.getState();
  return { ...cast, servers: serversOf(cast), speed: speed === INSTANT ? Infinity : speed, breakpoints };
}
