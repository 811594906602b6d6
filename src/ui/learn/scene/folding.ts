// Chooses the rows of a list to open and to fold away, so that what is spoken of can be seen.

/** Folding one row would save nothing. */
const SHORTEST_RUN = 2;

/** For each match that is in none of the texts already `shown`, the last row that has it. */
export function lastHolders<Row>(sought: RegExp, rows: Row[], textsOf: (row: Row) => string[], shown: string[]): Row[] {
  const matchesIn = (texts: string[]): string[] => texts.flatMap((text) => text.match(sought) ?? []);
  const holders = new Map(rows.flatMap((row) => matchesIn(textsOf(row)).map((match) => [match, row] as const)));
  for (const match of matchesIn(shown)) holders.delete(match);

  return [...holders.values()];
}

/** The rows in order, with each long enough run of those that are not kept in an array of its own. */
export function foldRuns<Row extends object>(
  rows: Row[],
  isKept: (row: Row, index: number) => boolean,
): (Row | Row[])[] {
  const groups: (Row | Row[])[] = [];

  for (const [index, row] of rows.entries()) {
    const last = groups.at(-1);
    if (isKept(row, index)) groups.push(row);
    else if (Array.isArray(last)) last.push(row);
    else groups.push([row]);
  }

  return groups.flatMap((group) => (Array.isArray(group) && group.length < SHORTEST_RUN ? group : [group]));
}
