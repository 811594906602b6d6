// Gathers what a Chat reply holds beside its text and its functions' calls. Our loops have no use for it, but an
// agent that is replayed may.

import { asNumber, asObject, asObjects, asText, isObject, type JsonObject } from "../../core/json";

export class UnusedFields {
  readonly fields: JsonObject = {};
  private readonly annotations: JsonObject[] = [];
  /** The calls to tools that take free text, by their place in the reply. */
  private readonly freeCalls = new Map<number, JsonObject>();

  get calls(): JsonObject[] {
    return [...this.freeCalls.values()];
  }

  get callCount(): number {
    return this.freeCalls.size;
  }

  add({ refusal, annotations, function_call: legacy, tool_calls: calls }: JsonObject): void {
    const { fields, freeCalls } = this;

    if (asText(refusal)) fields.refusal = asText(fields.refusal) + asText(refusal);
    for (const annotation of asObjects(annotations)) this.annotations.push(annotation);
    if (this.annotations.length > 0) fields.annotations = this.annotations;
    if (isObject(legacy)) fields.function_call = extended(asObject(fields.function_call), legacy, "arguments");

    for (const [at, { index, id = null, custom }] of asObjects(calls).entries()) {
      const place = asNumber(index) ?? at;
      const begun = freeCalls.get(place) ?? { id, type: "custom" };
      if (isObject(custom))
        freeCalls.set(place, { ...begun, custom: extended(asObject(begun.custom), custom, "input") });
    }
  }
}

function extended(call: JsonObject, fragment: JsonObject, field: string): JsonObject {
  return { name: asText(call.name) || asText(fragment.name), [field]: asText(call[field]) + asText(fragment[field]) };
}
