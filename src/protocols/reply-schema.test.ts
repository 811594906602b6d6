// A reply's schema, in each protocol's form.

import { toStrictJsonSchema } from "openai/lib/transform";
import { expect, test } from "vitest";
import { onTheWire } from "../models/live/on-the-wire";
import { requestOf, user } from "../models/live/server.fixture";
import { wireFor } from "../models/live/wire";
import { openAiFormat } from "./reply-schema";

const text = { type: "string" };
const closed = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const city = closed({ city: text });

function bodyFor(schema, connection) {
  const wire = wireFor({ baseUrl: "http://127.0.0.1:1/v1", model: "m", api: "chat", ...connection });
  return JSON.parse(JSON.stringify(onTheWire(requestOf([user("Hi")], { schema }), wire).body));
}

const format = { name: "reply", strict: true, schema: city };

test.each([
  ["chat", "response_format", { type: "json_schema", json_schema: format }],
  ["responses", "text", { format: { type: "json_schema", ...format } }],
  ["anthropic", "output_config", { format: { type: "json_schema", schema: city } }],
])("%s asks for it in %s, unless there is none or the user has set that field", (api, field, written) => {
  expect(bodyFor(city, { api })).toEqual({ ...bodyFor(undefined, { api }), [field]: written });
  expect(bodyFor(undefined, { api })).not.toHaveProperty(field);
  expect(bodyFor(city, { api, extraBody: { [field]: { mine: true } } })[field]).toEqual({ mine: true });
});

test.each([
  { preset: "deepseek" },
  { baseUrl: "https://api.anthropic.com/v1" },
  { extraBody: { grammar: 'root ::= "{}"' } },
  { extraBody: { guided_json: {} } },
])("a Chat Completions request for %j has none", (connection) => {
  expect(bodyFor(city, connection)).not.toHaveProperty("response_format");
});

test.each([
  ["nested lists", closed({ all: { type: "array", items: city, minItems: 1, maxItems: 3 } })],
  ["a choice", closed({ either: { anyOf: [city, { type: "null" }] }, one: { ...text, enum: ["a"] } })],
  ["fields that are named like keywords", closed({ not: text, type: text, properties: text })],
])("a schema with %s is strict, and OpenAI's SDK finds nothing to change in it", (_name, schema) => {
  expect(openAiFormat(schema).strict).toBe(true);
  expect(toStrictJsonSchema(schema)).toEqual(schema);
});

test.each([
  ["an optional field", closed({ inner: closed({ city: text }, []) })],
  ["an open object", closed({ inner: { ...city, additionalProperties: true } })],
  ["a list of anything", closed({ all: { type: "array" } })],
  ["a keyword that the mode lacks", closed({ all: { type: "array", items: text, uniqueItems: true } })],
  ["a list at its root", { type: "array", items: text }],
])("a schema with %s, which OpenAI's SDK refuses as strict, goes unchanged without that mode", (_name, schema) => {
  expect(openAiFormat(schema)).toEqual({ name: "reply", strict: false, schema });
  expect(() => toStrictJsonSchema(schema)).toThrow();
});

test("Anthropic is sent no bound that it refuses, and the effort beside the format", () => {
  const bounded = closed({
    maximum: { type: "integer", maximum: 9 },
    all: { type: "array", items: { ...text, maxLength: 9 }, minItems: 2, maxItems: 3 },
  });
  const schema = closed({ maximum: { type: "integer" }, all: { type: "array", items: text, minItems: 1 } });

  expect(bodyFor(bounded, { api: "anthropic", reasoningEffort: "low" }).output_config).toEqual({
    effort: "low",
    format: { type: "json_schema", schema },
  });
});

test("Anthropic is sent no schema that allows keys which it does not list", () => {
  expect(bodyFor(closed({ counts: { type: "object" } }), { api: "anthropic" })).not.toHaveProperty("output_config");
});
