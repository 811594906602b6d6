// Keeps the user's edits and the agent's tools apart. A tool works on the files that it was given at its start, so it
// would write over an edit that landed while it worked.

export class FileLock {
  private readonly tools = new Set<Promise<unknown>>();
  private edits: Promise<unknown> = Promise.resolve();

  /** Tools work side by side. A new one lets waiting edits go first, or busy lanes could keep them out for ever. */
  async forTool<Value>(work: () => Promise<Value>): Promise<Value> {
    const working = this.edits.then(work);
    this.tools.add(working);

    try {
      return await working;
    } finally {
      this.tools.delete(working);
    }
  }

  /** Edits land in order, each once the tools that were at work when it came have finished. */
  forEdit(land: () => void): Promise<void> {
    const landed = Promise.allSettled([this.edits, ...this.tools]).then(land);
    this.edits = Promise.allSettled([landed]);

    return landed;
  }
}
