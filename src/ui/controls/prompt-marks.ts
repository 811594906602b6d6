// Cuts a prompt into the pieces that its editor marks: variables, and what differs from another prompt.

import { diffWordsWithSpace } from "diff";
import { VARIABLE } from "../../core/variables";

/** Beyond this, two prompts have too little in common for marks to help, and the search would slow typing. */
const MOST_EDITS = 200;

export interface Piece {
  text: string;
  variable?: string;
  isAdded?: boolean;
  /** The other prompt has words just before this piece that this one lacks. */
  followsCut?: boolean;
}

interface Range {
  from: number;
  to: number;
}

export function piecesOf(text: string, against = text): Piece[] {
  const variables = Array.from(text.matchAll(VARIABLE), ({ 0: whole, 1: name, index }) => ({
    name,
    from: index,
    to: index + whole.length,
  }));
  const { added, cuts } = changesIn(text, against);

  const edges = [...variables, ...added].flatMap(({ from, to }) => [from, to]);
  const starts = [...new Set([0, ...edges, ...cuts])].sort((a, b) => a - b);

  return starts.map((start, place) => {
    const holdsStart = ({ from, to }: Range): boolean => from <= start && start < to;
    return {
      text: text.slice(start, starts[place + 1]),
      variable: variables.find(holdsStart)?.name,
      isAdded: added.some(holdsStart),
      followsCut: cuts.includes(start),
    };
  });
}

function changesIn(text: string, against: string): { added: Range[]; cuts: number[] } {
  const changes = text === against ? [] : diffWordsWithSpace(against, text, { maxEditLength: MOST_EDITS });
  if (!changes) return { added: [{ from: 0, to: text.length }], cuts: [] };

  const added: Range[] = [];
  const cuts: number[] = [];
  let at = 0;

  for (const change of changes) {
    const to = change.removed ? at : at + change.value.length;
    if (change.removed) cuts.push(at);
    if (change.added) added.push({ from: at, to });
    at = to;
  }

  // Words that were replaced are marked by what stands in their place.
  return { added, cuts: cuts.filter((cut) => !added.some(({ from }) => from === cut)) };
}
