// Shortens a list by gathering the rows between those that matter.

/** Folding one row would save nothing. */
const SHORTEST_RUN = 2;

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
