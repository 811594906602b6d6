// The model behind a server.

import type { Connection } from "../../core/connection";
import type { Seat } from "../../core/experiment";
import { publicAddress, routingOf } from "../../core/server-address";
import { SCRIPTED } from "../../core/trials";
import { loadedOnFirstCall } from "../first-call";
import type { ModelKind } from "../kind";
import { variedSampling } from "../sampling";

export const live: ModelKind<{ connection: Connection; key?: string }> = {
  create: ({ connection, key }, { page }) =>
    loadedOnFirstCall(async () => (await import("./model")).liveModel(connection, key, { page })),

  // `loopglass mock` gives its model the very name that a script's results have.
  label: ({ connection: { model } }) => (model === SCRIPTED ? `${model} (served)` : model),

  identify({ connection }, seat) {
    const { prices, idleSeconds, baseUrl, ...rest } = seated(connection, seat, 0);
    return { ...rest, baseUrl: publicAddress(baseUrl), routing: routingOf(baseUrl) };
  },

  vary: ({ connection, key }, seat, repeat) => ({ key, connection: seated(connection, seat, repeat) }),

  prices: ({ connection }) => connection.prices,
};

function seated(connection: Connection, seat: Seat, repeat: number): Connection {
  return { ...connection, ...variedSampling(connection, seat, repeat), model: seat.model ?? connection.model };
}
