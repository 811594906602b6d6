// Joins what is offered, what is stored and what is on its way into one list.

import type { StoredModel, Transfer } from "../../client/worker";
import { OFFERED } from "./offered";

export interface Row {
  source: string;
  title: string;
  offer?: (typeof OFFERED)[number];
  stored?: StoredModel;
  transfer?: Transfer;
}

export function rowsOf({ stored, transfers }: { stored: StoredModel[]; transfers: Transfer[] }): Row[] {
  const sources = new Set([...OFFERED.map(({ url }) => url), ...[...stored, ...transfers].map(({ source }) => source)]);

  return [...sources].map((source) => {
    const offer = OFFERED.find(({ url }) => url === source);
    const model = stored.find((each) => each.source === source);
    const transfer = transfers.find((each) => each.source === source);

    return { source, offer, stored: model, transfer, title: offer?.title ?? model?.name ?? transfer?.name ?? "" };
  });
}
