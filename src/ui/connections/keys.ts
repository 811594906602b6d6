// Which servers want a key, so that it can be asked for before a request is refused.

import { isHosted, originOf, type Connection } from "../../core/connection";
import type { ModelChoice } from "../../models/kinds";
import { hasCredentials, prefer, usePreferences } from "../state/preferences";

/** Whether its server is known to want a key, and this visit has none for it. */
export function lacksKey(choice: ModelChoice): boolean {
  if (choice.kind !== "live" || choice.key || hasCredentials(choice.connection)) return false;

  const { connection } = choice;
  return isHosted(connection) || usePreferences.getState().keyedOrigins.includes(originOf(connection.baseUrl) ?? "");
}

/** An empty key also says that the server wants none. */
export function setKey({ baseUrl }: Connection, key: string): void {
  const origin = originOf(baseUrl);
  if (origin) prefer({ keys: { [origin]: key.trim() } });
}

/** A login in the address is sent in place of any key. */
export function hasLogin({ baseUrl }: Connection): boolean {
  const url = originOf(baseUrl) ? new URL(baseUrl) : undefined;
  return Boolean(url?.username || url?.password);
}
