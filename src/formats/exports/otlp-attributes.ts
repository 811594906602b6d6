// A span's attributes, as OTLP JSON types them.

/** A plain number is written as an integer. */
type Value = string | number | { double: number } | string[];

export type Attributes = Record<string, Value | undefined>;

export function encode(attributes: Attributes): object[] {
  return Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [{ key, value: anyValue(value) }],
  );
}

function anyValue(value: Value): object {
  if (typeof value === "string") return { stringValue: value };
  if (typeof value === "number") return { intValue: String(Math.round(value)) };

  return Array.isArray(value) ? { arrayValue: { values: value.map(anyValue) } } : { doubleValue: value.double };
}
