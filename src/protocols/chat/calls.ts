// Puts tool calls together from their fragments, in every shape that real servers and gateways send.

import { asNumber, asObject, asText, asWritten, isObject, parseJson, type JsonObject } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import { asksTheSame, firstOfEach } from "../repeats";
import { GrowingJson } from "./growing-json";

interface Fragment extends ToolCall {
  index?: number;
  /** Gemini's signature. */
  extra: JsonObject;
}

class OpenCall {
  id = "";
  name = "";
  readonly extra: JsonObject = {};
  /** The arguments, if each fragment only adds to them. */
  private readonly added = new GrowingJson();
  /** The arguments, if a fragment may also repeat all so far, or follow a placeholder. */
  private restated = new GrowingJson();

  constructor(readonly index?: number) {}

  get hasArguments(): boolean {
    return this.restated.text !== "";
  }

  get hasPlaceholder(): boolean {
    return this.restated.text === "{}";
  }

  isWhole(): boolean {
    return this.restated.isWhole() || this.added.isWhole();
  }

  /** It reads all of the arguments, so it is not for every fragment. */
  sofar(): Fragment {
    const { id, name, index, extra } = this;
    const [added, restated] = [this.added.text, this.restated.text];

    // A fragment can begin like the whole by chance, as in `{"a":{"a":1}}`, so the plain reading goes first.
    return { id, name, index, extra, arguments: added === restated || parseJson(added).ok ? added : restated };
  }

  add({ id, name, arguments: text, extra }: Fragment): void {
    this.id ||= id;
    this.name ||= name;
    Object.assign(this.extra, extra);

    const restates = text.startsWith(this.hasPlaceholder ? "{" : this.restated.text);
    if (restates) this.restated = new GrowingJson(text);
    else this.restated.add(text);

    this.added.add(text);
  }
}

export class CallList {
  private readonly calls: OpenCall[] = [];

  get count(): number {
    return this.calls.length;
  }

  add(given: JsonObject): void {
    const fragment = fragmentOf(given);
    (this.ownerOf(fragment) ?? this.open(fragment)).add(fragment);
  }

  /** Each of a whole message's calls is one call, and may be one that has already streamed. */
  restate(given: JsonObject[]): void {
    if (given.length === 0) return;

    const streamed = this.calls.map((call) => call.sofar());

    for (const whole of given.map(fragmentOf)) {
      const at = streamed.findIndex((call) => asksTheSame(call, whole));
      if (at === -1) this.open(whole).add(whole);
      else streamed.splice(at, 1);
    }
  }

  /** A call that was sent twice is given once, so that it runs once. */
  distinct(): { call: ToolCall; extra: JsonObject }[] {
    const begun = this.calls.map((call) => call.sofar()).filter((call) => call.name || call.arguments.trim());
    return firstOfEach(begun, repeats).map(({ index, extra, ...call }) => ({ call, extra }));
  }

  private open({ index }: Fragment): OpenCall {
    const call = new OpenCall(index);
    this.calls.push(call);
    return call;
  }

  private ownerOf(fragment: Fragment): OpenCall | undefined {
    const { id, name, index } = fragment;
    const byIndex = this.calls.findLast((call) => call.index === index);
    const byId = id ? this.calls.findLast((call) => call.id === id) : undefined;
    if (id && !byId) return byIndex && isRenamed(byIndex, fragment) ? byIndex : undefined;

    // Some servers give every call the same index, or id, or none. A name after whole arguments starts another.
    const known = byId && byIndex?.id === id ? byIndex : (byId ?? byIndex);
    if (name) return known && startsAnother(known, fragment) ? undefined : known;

    // A fragment with no name never starts a call, even under an index that has not been seen.
    return known ?? this.calls.at(-1);
  }
}

function fragmentOf({ id, index, function: called, extra_content: signature }: JsonObject): Fragment {
  const { name, arguments: written } = asObject(called);
  const extra: JsonObject = isObject(signature) ? { extra_content: signature } : {};

  return { id: asText(id), name: asText(name), arguments: asWritten(written), index: asNumber(index), extra };
}

/** Under the call's own id and index, `{}` only held the place of the arguments that follow. */
function startsAnother(call: OpenCall, { id, name, index }: Fragment): boolean {
  const isPlaceholder = call.hasPlaceholder && id !== "" && index === call.index;
  return call.name !== "" && (call.name !== name || (call.isWhole() && !isPlaceholder));
}

/** Whether a new id at a used index is that call's own, come late or changed, and not the next call's. */
function isRenamed(call: OpenCall, fragment: Fragment): boolean {
  if (!call.name) return true;
  if (!fragment.name) return !call.id || !call.isWhole();
  if (fragment.name !== call.name || call.isWhole()) return false;

  // The next call of the same tool would bring no arguments yet, or all of its own.
  return (
    !call.id || (fragment.arguments !== "" && !(call.hasArguments && new GrowingJson(fragment.arguments).isWhole()))
  );
}

/** Two like calls are both meant if they have ids of their own, or if the server gives no ids at all. */
function repeats(call: Fragment, earlier: Fragment): boolean {
  const isInItsPlace = call.id ? call.id === earlier.id : call.index === earlier.index;
  if (!isInItsPlace || call.name !== earlier.name) return false;

  return !call.arguments.trim() || (earlier.id !== "" && asksTheSame(call, earlier));
}
