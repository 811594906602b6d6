// Cuts a prompt that grows from turn to turn into the pieces that it grew by, so that each piece is stored once.

/** Less than this in common with the last prompt may be chance, and is not worth a cut. */
const LEAST_SHARED = 500;

export class GrowingPrompt {
  private pieces: string[] = [];

  /** Nothing if the text does not go on from the last, unless `isExpected` says that it will grow. */
  piecesOf(text: string, isExpected: boolean): string[] | undefined {
    const kept: string[] = [];
    let rest = text;

    for (const piece of this.pieces) {
      const shared = rest.startsWith(piece) ? piece : sharedLines(piece, rest);
      if (shared) kept.push(shared);

      rest = rest.slice(shared.length);
      if (shared !== piece) break;
    }

    const grows = isExpected || text.length - rest.length >= LEAST_SHARED;
    this.pieces = grows ? [...kept, ...(rest ? [rest] : [])] : [text];

    return grows ? this.pieces : undefined;
  }
}

/** The whole lines with which both texts begin. */
function sharedLines(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;

  return a.slice(0, a.slice(0, length).lastIndexOf("\n") + 1);
}
