// A request as it went on the wire, and as a shell command that leaves the key to a variable.

import { pretty, type JsonObject } from "../../core/json";
import type { ModelRequest } from "../../core/request";
import { endpointOf, publicAddress } from "../../core/server-address";
import { quoted } from "../../core/shell-word";
import { protocolOf } from "../../protocols/list";
import type { Wire } from "../../protocols/wire";
import { keyVariableOf } from "./credentials";
import { wireFor } from "./wire";

const ANY_SERVER = { baseUrl: "http://localhost:11434/v1", model: "MODEL", api: "chat" };

/** For a request that went to no server, what a Chat Completions server would have been sent. */
export function onTheWire(request: ModelRequest, sent?: JsonObject): { body: object; curl: string } {
  const wire = sent ? { ...ANY_SERVER, ...sent } : wireFor(ANY_SERVER);
  const body = protocolOf(wire).client.writeRequest(request, wire);

  return { body, curl: curlCommand(wire, body) };
}

function curlCommand(wire: Wire, body: object): string {
  const { path, client } = protocolOf(wire);
  const headers = Object.entries(client.headers(`$${keyVariableOf(wire)}`));

  return [
    `curl -N ${quoted(endpointOf(publicAddress(wire.baseUrl), path))}`,
    ...headers.map(([name, value]) => `-H "${name}: ${value}"`),
    "-H 'Content-Type: application/json'",
    `--data-raw ${quoted(pretty(body))}`,
  ].join(" \\\n  ");
}
