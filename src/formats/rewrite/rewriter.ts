// Walks a document beside its new value, and copies from the old text whatever still says the right thing.

import { isAlias, isCollection, isMap, isScalar, isSeq, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import { asObject, canonical, isObject, type Json } from "../../core/json";
import { cutBlock, joinBlock } from "./block";
import { commentSpans, type Span } from "./comments";
import { entriesOf, type Entry } from "./entries";
import { joinFlow } from "./flow";
import { writeAfter, writeInline } from "./fresh";
import { pairFields, pairItems, type Pairing } from "./pairing";

type Edit = Span & { text: string };

interface Change {
  old: Json | undefined;
  value: Json;
}

interface Place {
  within: "root" | "block" | "flow";
  /** Where the entry that holds the node ends. */
  limit: number;
}

/** An entry that is longer reads better on lines of its own than between brackets. */
const LONGEST_INLINE = 80;

export class Rewriter {
  private readonly text: string;
  private readonly isJson: boolean;
  private readonly comments: Span[];
  /** What each anchor stands for in the text written so far. An alias stays only where that is still its value. */
  private readonly anchors = new Map<string, Json>();

  constructor(text: string, isJson: boolean) {
    this.text = text;
    this.isJson = isJson;
    this.comments = commentSpans(text);
  }

  /** Nothing, if the value is of another kind than the root. */
  document(root: Node, change: Change): string | undefined {
    const whole = { start: 0, end: this.text.length };
    const endMarker = /^\.\.\.\s/m.exec(this.text);
    const edit = this.node(root, change, { within: "root", limit: endMarker?.index ?? whole.end });

    return edit && this.edited(whole, [edit]);
  }

  /** Nothing, if the node cannot be changed where it stands. */
  private node(node: Node, change: Change, place: Place): Edit | undefined {
    const edit = isCollection(node) ? this.collection(node, change, place) : this.leaf(node, change, place);
    if (edit && node.anchor) this.anchors.set(node.anchor, change.value);

    return edit;
  }

  private leaf(node: Node, { old, value }: Change, { within }: Place): Edit | undefined {
    const span = spanOf(node);
    const source = this.text.slice(span.start, span.end);
    const current = isAlias(node) ? this.anchors.get(node.source) : old;
    if (canonical(current) === canonical(value)) return { ...span, text: source };
    if (!source || source.includes("\n") || node.tag) return undefined;
    if (within === "flow") return { ...span, text: this.inline(value, node) };

    const text = writeAfter(":", value, 0, isScalar(node) ? node.type : undefined).slice(" ".length, -"\n".length);
    return isFilled(value) || text.includes("\n") ? undefined : { ...span, text };
  }

  private collection(node: YAMLMap | YAMLSeq, change: Change, place: Place): Edit | undefined {
    const token = node.srcToken;
    const isSameKind = isSeq(node) ? Array.isArray(change.value) : isObject(change.value);
    if (!isSameKind || !token || !("items" in token)) return undefined;
    if (node.items.length === 0) return isFilled(change.value) ? undefined : this.leaf(node, change, place);
    if (!isFilled(change.value)) return undefined;

    const entries = entriesOf(node, token.items);
    const { olds, pairings } = pair(node, entries, change);

    if (token.type === "flow-collection") {
      const span = spanOf(node);
      if (place.within === "block" && this.outgrowsBrackets(span, entries, pairings)) return undefined;

      const written = pairings.map((each) => ({ ...each, text: this.flowEntry(each, entries, olds) }));
      return { ...span, text: joinFlow(this.text, span, entries, written) };
    }

    const block = cutBlock(this.text, entries, token.indent, place.limit, place.within === "root");
    const written = pairings.map((each) => ({
      ...each,
      text: this.blockEntry(each, block.entries, olds, block.indent),
    }));
    return { start: block.start, end: block.end, text: joinBlock(block, written) };
  }

  /** Such as a list of built-in tools that gains one with code. */
  private outgrowsBrackets(span: Span, entries: Entry[], pairings: Pairing[]): boolean {
    return (
      entries.every(({ node }) => isScalar(node)) &&
      pairings.some(({ value }) => isFilled(value) && this.inline(value).length > LONGEST_INLINE) &&
      this.commentsIn(span).length === 0
    );
  }

  private flowEntry(pairing: Pairing, entries: Entry[], olds: Change["old"][]): string {
    const { from = -1, key, value } = pairing;
    const entry = entries[from];
    const kept = entry && this.keptEntry(entry, pairing, olds[from], "flow");

    return kept ?? (key === undefined ? "" : `${this.inline(key)}: `) + this.inline(value);
  }

  private blockEntry(pairing: Pairing, entries: Entry[], olds: Change["old"][], indent: number): string {
    const { from = -1, key, value } = pairing;
    const entry = entries[from];
    const kept = entry && this.keptEntry(entry, pairing, olds[from], "block");
    if (kept !== undefined) return kept;

    const node = entry?.node;
    const style = isScalar(node) ? node.type : undefined;
    const text =
      key === undefined
        ? `-${writeAfter("-", value, indent, style)}`
        : `${this.inline(key, entry?.key)}:${writeAfter(":", value, indent, style)}`;

    return entry ? this.withCommentsOf(entry, text, indent) : text;
  }

  private keptEntry(entry: Entry, pairing: Pairing, old: Change["old"], within: Place["within"]): string | undefined {
    const { key, value } = pairing;
    const edit = entry.node && this.node(entry.node, { old, value }, { within, limit: entry.end });
    if (!edit) return undefined;
    if (!entry.key || key === undefined || key === nameOf(entry)) return this.edited(entry, [edit]);

    return this.edited(entry, [{ ...spanOf(entry.key), text: this.inline(key, entry.key) }, edit]);
  }

  /** A comment on the entry's first line stays there, and any others go above. A list's go with its items. */
  private withCommentsOf(entry: Entry, text: string, indent: number): string {
    const firstLineEnd = this.text.indexOf("\n", entry.start);
    const spans = this.commentsIn(isSeq(entry.node) ? { ...entry, end: firstLineEnd } : entry);
    const comments = spans.map(({ start, end }) => this.text.slice(start, end));
    const beside = spans[0]?.end === firstLineEnd ? ` ${comments.shift()}` : "";

    return [...comments, text.replace("\n", () => `${beside}\n`)].join(`\n${" ".repeat(indent)}`);
  }

  private commentsIn({ start, end }: Span): Span[] {
    return this.comments.filter((comment) => comment.start >= start && comment.end <= end);
  }

  private inline(value: Json, replaced?: Node): string {
    return this.isJson ? JSON.stringify(value) : writeInline(value, isScalar(replaced) ? replaced.type : undefined);
  }

  /** The edits are in order, and within the span. */
  private edited({ start, end }: Span, edits: Edit[]): string {
    const pieces = edits.map((edit, index) => this.text.slice(edits[index - 1]?.end ?? start, edit.start) + edit.text);
    return pieces.join("") + this.text.slice(edits.at(-1)?.end, end);
  }
}

function pair(node: Node, entries: Entry[], { old, value }: Change): { olds: Change["old"][]; pairings: Pairing[] } {
  if (!isMap(node)) return { olds: old as Json[], pairings: pairItems(old as Json[], value as Json[]) };

  const values = new Map(Object.entries(asObject(old)));
  const fields = entries.map(nameOf).map((name): [string, Json | undefined] => [name, values.get(name)]);
  return { olds: fields.map(([, each]) => each), pairings: pairFields(fields, asObject(value)) };
}

function nameOf({ key }: Entry): string {
  return isScalar<string | number | boolean | null>(key) ? String(key.value ?? "") : "";
}

function spanOf({ range }: Node): Span {
  return { start: range?.[0] ?? 0, end: range?.[1] ?? 0 };
}

/** Whether it is a list or a map with something in it. */
function isFilled(value: Json): boolean {
  return typeof value === "object" && value !== null && Object.values(value).some((each) => each !== undefined);
}
