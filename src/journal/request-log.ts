// How requests are stored: each as its difference from the one before it, so that a journal grows linearly.

import { sameJson, type JsonObject } from "../core/json";
import { merged } from "../core/merged";
import type { Message, ToolSpec } from "../core/messages";
import { sameSource, type ModelRequest, type Source } from "../core/request";

/** A source whose message is either in place or in the event of that number. */
export type SourceRecord = Omit<Source, "message"> & { message: Message | number };

/** A run of the previous request's sources, or a new one. */
export type SourcePart = [start: number, end: number] | SourceRecord;

export interface RequestRecord extends Omit<ModelRequest, "sources" | "tools" | "schema"> {
  parts: SourcePart[];
  /** Absent when the tools are those of the previous request. */
  tools?: readonly ToolSpec[];
  /** "same" stands for the schema of the previous request. */
  schema?: JsonObject | "same";
}

/** Requests of one lane, purpose and conversation build on each other. */
export function threadOf(lane: string, { purpose, thread = 0 }: Pick<ModelRequest, "purpose" | "thread">): string {
  return `${thread}:${purpose}:${lane}`;
}

export function recordRequest(
  { sources, tools, schema, ...rest }: ModelRequest,
  previous: ModelRequest | undefined,
  recordOf: (source: Source) => SourceRecord,
): RequestRecord {
  const record: RequestRecord = merged(rest, { parts: partsOf(sources, previous?.sources ?? [], recordOf) });
  if (!sameJson(tools, previous?.tools)) record.tools = tools;
  if (schema) record.schema = sameJson(schema, previous?.schema) ? "same" : schema;

  return record;
}

function partsOf(
  sources: readonly Source[],
  before: readonly Source[],
  recordOf: (source: Source) => SourceRecord,
): SourcePart[] {
  const parts: SourcePart[] = [];
  let next = 0;

  for (let index = 0; index < sources.length;) {
    const source = sources[index] as Source;
    let start = next;
    while (start < before.length && !sameSource(before[start] as Source, source)) start += 1;

    const length = sharedLength(sources, index, before, start);
    parts.push(length > 0 ? [start, start + length] : recordOf(source));
    if (length > 0) next = start + length;
    index += Math.max(1, length);
  }

  return parts;
}

/** For how many sources two lists agree, each read from its own start. */
function sharedLength(a: readonly Source[], startOfA: number, b: readonly Source[], startOfB: number): number {
  const most = Math.min(a.length - startOfA, b.length - startOfB);
  let length = 0;
  while (length < most && sameSource(a[startOfA + length] as Source, b[startOfB + length] as Source)) length += 1;

  return length;
}

const CHECKPOINT_EVERY = 64;

interface Link {
  record: RequestRecord;
  previous: Link | undefined;
  seq: number;
  depth: number;
  checkpoint?: ModelRequest;
}

/** Reads requests back. Checkpoints keep that quick anywhere in a long run. */
export class RequestLog {
  private readonly links = new Map<number, Link>();
  private readonly heads = new Map<string, Link>();
  private readonly sources = new WeakMap<SourceRecord, Source>();
  private latest?: { link: Link; request: ModelRequest };

  /** `messageAt` gives the message that the event of that number holds. */
  constructor(private readonly messageAt: (seq: number) => Message) {}

  add({ seq, lane, request }: { seq: number; lane: string; request: RequestRecord }): void {
    const thread = threadOf(lane, request);
    const previous = this.heads.get(thread);
    const link = { record: request, previous, seq, depth: (previous?.depth ?? 0) + 1 };

    this.links.set(seq, link);
    this.heads.set(thread, link);
  }

  latestOf(thread: string): ModelRequest | undefined {
    const head = this.heads.get(thread);
    return head && this.at(head.seq);
  }

  /** The whole request of the `model.requested` event with this number. */
  at(seq: number): ModelRequest {
    const target = this.links.get(seq);
    if (!target) throw new RangeError(`Event ${seq} is no request.`);

    const unread: Link[] = [];
    let link: Link | undefined = target;
    for (; link && !this.known(link); link = link.previous) unread.push(link);

    let request = link && this.known(link);
    let sinceCopy = 0;
    for (const each of unread.reverse()) {
      request = this.read(each.record, request, sinceCopy > 0);
      sinceCopy += 1;

      // Larger requests get fewer checkpoints, or a history that is never trimmed would take quadratic memory.
      if (each.depth % CHECKPOINT_EVERY === 0 && request.sources.length <= CHECKPOINT_EVERY * sinceCopy) {
        each.checkpoint = request;
        sinceCopy = 0;
      }
    }

    this.latest = { link: target, request: request as ModelRequest };
    return this.latest.request;
  }

  private known(link: Link): ModelRequest | undefined {
    return link === this.latest?.link ? this.latest.request : link.checkpoint;
  }

  private read(
    { parts, tools, schema, ...fields }: RequestRecord,
    previous: ModelRequest | undefined,
    mayReuse: boolean,
  ): ModelRequest {
    const rest = { ...fields, ...(schema && { schema: schema === "same" ? previous?.schema : schema }) };
    const [first, ...added] = parts;
    const extendsAll = Array.isArray(first) && first[0] === 0 && first[1] === previous?.sources.length;
    if (mayReuse && extendsAll && !added.some(Array.isArray)) {
      for (const part of added) (previous.sources as Source[]).push(this.sourceOf(part as SourceRecord));
      return { ...rest, sources: previous.sources, tools: tools ?? previous.tools };
    }

    const pieces = parts.map((part) =>
      Array.isArray(part) ? (previous?.sources.slice(...part) ?? []) : this.sourceOf(part),
    );

    return { ...rest, sources: ([] as Source[]).concat(...pieces), tools: tools ?? previous?.tools ?? [] };
  }

  sourceOf(record: SourceRecord): Source {
    if (typeof record.message !== "number") return record as Source;

    const source = this.sources.get(record) ?? { ...record, message: this.messageAt(record.message) };
    this.sources.set(record, source);
    return source;
  }
}
