// Shows a reply while it is being written, at a cost that grows no faster than the reply.

import type { AssistantMessage } from "../core/messages";
import type { ReplyReader } from "../protocols/protocol";

const FRAME_MS = 16;

/**
 * A draft is put together, copied and drawn whole. The pause after one therefore grows with its length, and drafts take
 * the same small share of the time however long the reply becomes.
 */
const CHARACTERS_A_MILLISECOND = 5000;

export class Drafts {
  private pause?: ReturnType<typeof setTimeout>;
  private isBehind = false;
  private shownLength = 0;

  /** `show` is called only when the draft has changed. */
  constructor(
    private readonly reader: ReplyReader,
    private readonly show: (draft: AssistantMessage) => void,
  ) {}

  /** Says that the reader has been given more. */
  update(): void {
    this.isBehind = true;
    if (this.pause === undefined) this.catchUp();
  }

  /** However the reading ends, the last draft holds all that was read. A cancel does not wait for that end. */
  async during(reading: Promise<void>, cancel?: AbortSignal): Promise<void> {
    const flush = (): void => {
      this.catchUp();
      this.endPause();
    };
    cancel?.addEventListener("abort", flush);

    try {
      await reading;
    } finally {
      cancel?.removeEventListener("abort", flush);
      flush();
    }
  }

  private catchUp(): void {
    this.endPause();
    if (!this.isBehind) return;
    this.isBehind = false;

    // A stream's first events hold nothing of the reply, and must neither count as its first token nor delay it.
    const draft = draftIn(this.reader);
    const length = draft ? lengthOf(draft) : 0;
    if (!draft || length === 0) return;

    this.pause = setTimeout(() => this.catchUp(), FRAME_MS + length / CHARACTERS_A_MILLISECOND);
    if (length === this.shownLength) return;

    this.shownLength = length;
    this.show(draft);
  }

  private endPause(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
  }
}

/** Nothing for a reply that is nested too deep to write out. A timer must not throw, and the whole reply fails later. */
function draftIn(reader: ReplyReader): AssistantMessage | undefined {
  try {
    const { opaque, ...draft } = reader.message();
    return draft;
  } catch {
    return undefined;
  }
}

/** A call counts even before it has a name. */
function lengthOf({ content, reasoning = "", calls }: AssistantMessage): number {
  const written = calls.reduce((sum, call) => sum + call.name.length + call.arguments.length, 0);
  return content.length + reasoning.length + calls.length + written;
}
