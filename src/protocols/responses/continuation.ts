// Finds what a server that remembers the last request does not yet have.

import { chains, type Connection } from "../../core/connection";
import { sameSource, sendsList, type ModelRequest } from "../../core/request";
import type { Remembered } from "../protocol";
import type { Wire } from "../wire";

/** Sources whose new text may simply follow their old. Any other change needs the history sent again. */
const REPLACEABLE = ["instructions", "plan", "feedback", "catalogue", "skill", "resource"];

export function continuation(request: ModelRequest, last: Remembered, connection: Connection): Wire["continues"] {
  if (!chains(connection) || request.fresh || !sendsList(request)) return undefined;

  const now = new Map(request.sources.map((source) => [source.key, source]));
  for (const old of last.sources) {
    const source = now.get(old.key);
    if (source && sameSource(old, source)) now.delete(old.key);
    else if (!source || !REPLACEABLE.includes(old.kind)) return undefined;
  }

  const unsent = [...now.values()];
  const reply = unsent.find(({ message }) => message === last.reply);
  return (
    reply && { responseId: last.responseId, sources: unsent.filter((each) => each !== reply).map(({ key }) => key) }
  );
}
