// This tab's copy of something in the database. An edit stays here until it has been stored, and is laid over whatever
// another tab has stored meanwhile.

import { problemOf, type Problem } from "../../core/problem";

const everyCopy = new Set<Kept<unknown, unknown>>();

export function hasUnsavedEdits(): boolean {
  return [...everyCopy].some(({ isSaved }) => !isSaved);
}

export function saveEveryEdit(): void {
  for (const copy of everyCopy) copy.save();
}

export abstract class Kept<Value, Edit> {
  /** Why the latest write failed. */
  unsaved?: Problem;
  protected unstored: Edit[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    protected readonly onChange: () => void,
    /** Absent until it is loaded, and once it is deleted. */
    public value?: Value,
  ) {
    everyCopy.add(this);
  }

  get isSaved(): boolean {
    return this.unstored.length === 0;
  }

  edit(edit: Edit): void {
    if (!this.value) return;

    this.value = this.apply(this.value, edit);
    this.unstored.push(edit);
    this.onChange();
    this.save();
  }

  save(): void {
    void this.inTurn(() => this.write());
  }

  protected abstract apply(value: Value, edit: Edit): Value;

  /** Stores the edits, or else the whole value if nothing is stored yet, and tells the other tabs. */
  protected abstract store(edits: Edit[], value: Value): Promise<void>;

  /** Takes up what is stored, beneath the edits that are not. */
  protected rebase(base: Value | undefined): void {
    this.value = base && this.unstored.reduce<Value>((value, edit) => this.apply(value, edit), base);
  }

  protected inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});

    return done;
  }

  private async write(): Promise<void> {
    const edits = [...this.unstored];
    if (!this.value || edits.length === 0) return;

    try {
      await this.store(edits, this.value);
      this.unstored.splice(0, edits.length);
      this.unsaved = undefined;
    } catch (error) {
      this.unsaved = problemOf(error);
    }

    this.onChange();
  }
}
