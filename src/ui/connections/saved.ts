// Saving, choosing and deleting connections. Each change starts from what is stored, so no other tab's is lost.

import type { Connection } from "../../core/connection";
import { sameJson } from "../../core/json";
import { BLANK_CONNECTION, prefer, savedAs, type Preferences } from "../state/preferences";
import { nameFor } from "./names";

export function savedNames({ connections }: Preferences): string[] {
  return Object.keys(connections).sort((a, b) => a.localeCompare(b));
}

/** For a list to choose from. `modelAt` names the model that each would give, if that is not its own. */
export function savedOptions(
  preferences: Preferences,
  modelAt = (name: string) => savedAs(preferences, name)?.model,
): { value: string; label: string }[] {
  return savedNames(preferences).map((name) => {
    const model = modelAt(name);
    return { value: name, label: model === name ? name : `${name} · ${model}` };
  });
}

/** Nothing, if Setup's connection has no name, or the saved one has since been deleted or changed in another tab. */
export function nameInSetup(preferences: Preferences): string | undefined {
  const { connection, connectionName } = preferences;
  return sameJson(savedAs(preferences, connectionName), connection) ? connectionName : undefined;
}

/** `formerName` is the one that it is saved under now. Whatever uses it in this tab follows the edit. */
export function saveConnection(name: string, connection: Connection, formerName = name): void {
  prefer((latest) => ({
    connections: { ...without(latest, formerName), [name]: connection },
    ...(nameInSetup(latest) === formerName && { connection, connectionName: name }),
    ...(latest.judge === formerName && { judge: name }),
    ...(latest.planner === formerName && { planner: name }),
  }));
}

/** Gives a name to the connection in Setup. */
export function saveSetupConnection(name: string, connection: Connection): void {
  prefer(({ connections }) => ({
    connections: { ...connections, [name]: connection },
    connection,
    connectionName: name,
  }));
}

/**
 * Setup goes on with its copy if that is in use. A judge or planner keeps the name, so that no other model silently
 * takes its place.
 */
export function deleteConnection(name: string): void {
  prefer((latest) => ({
    connections: without(latest, name),
    ...(latest.model !== "live" && nameInSetup(latest) === name && { connection: BLANK_CONNECTION }),
  }));
}

export function chooseConnection(name: string): void {
  prefer((latest) => {
    const connection = savedAs(latest, name);
    return connection ? { model: "live", connection, connectionName: name, connections: withUnnamed(latest) } : {};
  });
}

/** A connection that was never named exists only in Setup, so it is saved before another takes its place. */
function withUnnamed({ connection, connectionName, connections }: Preferences): Preferences["connections"] {
  if (!connection.model || connectionName !== undefined) return connections;
  return { ...connections, [nameFor(connection.model, Object.keys(connections))]: connection };
}

function without({ connections }: Preferences, name: string): Preferences["connections"] {
  return Object.fromEntries(Object.entries(connections).filter(([each]) => each !== name));
}
