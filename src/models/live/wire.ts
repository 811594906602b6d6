// Decides how a server's requests are written: by what is known of it, and then by what it refuses.

import type { Connection } from "../../core/connection";
import { sameJson } from "../../core/json";
import type { ModelRequest } from "../../core/request";
import { publicAddress } from "../../core/server-address";
import { protocolOf } from "../../protocols/list";
import type { Adjustment, Wire } from "../../protocols/wire";

/** `learned` names the adjustments that the server has shown that it needs. */
export function wireFor(connection: Connection, learned: ReadonlySet<string> = new Set()): Wire {
  const adjustments = protocolOf(connection)
    .client.adjustments.filter(({ name, suits }) => learned.has(name) || suits?.(connection))
    .map(({ name }) => name);

  return { ...connection, baseUrl: publicAddress(connection.baseUrl), ...(adjustments.length > 0 && { adjustments }) };
}

/** The name of an adjustment that answers the server's reason, and that would change this request. */
export function cureFor(reason: string, request: ModelRequest, wire: Wire): string | undefined {
  return firstToChange(request, wire, ({ cures }) => cures?.test(reason));
}

/** The name of an adjustment that is worth a try whatever the reason, and that would change this request. */
export function lastResortFor(request: ModelRequest, wire: Wire): string | undefined {
  return firstToChange(request, wire, ({ isLastResort }) => isLastResort);
}

function firstToChange(
  request: ModelRequest,
  wire: Wire,
  fits: (each: Adjustment) => boolean | undefined,
): string | undefined {
  const { client } = protocolOf(wire);
  const bodyWith = (...names: string[]): object =>
    client.writeRequest(request, { ...wire, adjustments: [...(wire.adjustments ?? []), ...names] });

  return client.adjustments.find((each) => fits(each) && !sameJson(bodyWith(each.name), bodyWith()))?.name;
}
