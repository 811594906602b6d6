import { expect, test } from "vitest";
import { messagesOf } from "../../core/request";
import { done, play } from "../../runner/run.fixture";
import { parseReact } from "./parse";
import { PROMPTS } from "./prompts";
import { listTools } from "./tool-list";

const listed = (parameters) => listTools([{ name: "t", description: "Does.", parameters }], PROMPTS.reactTool.text);

test("gives each argument a line, with all that its schema says", () => {
  const properties = {
    path: { type: "string", description: "Such as {name}" },
    from: { type: "integer", minimum: 1 },
    unit: { enum: ["m", "km"] },
    tags: { type: ["array", "null"], items: { type: "string" } },
  };

  expect(listed({ type: "object", properties, required: ["path", "unit"] }).split("\n")).toEqual([
    "t: Does.",
    '- "path" (string, required): Such as {name}',
    '- "from" (integer, minimum 1, optional)',
    '- "unit" (enum ["m","km"], required)',
    '- "tags" (type ["array","null"], items {"type":"string"}, optional)',
  ]);
});

test("says when a tool takes nothing", () => {
  expect(listed({ type: "object", properties: {} })).toBe("t: Does.\n- no arguments");
});

test.each([
  { type: "object", properties: { a: { $ref: "#/$defs/a" } }, $defs: { a: { type: "string" } } },
  { type: "object", additionalProperties: { type: "number" } },
  { type: "object", required: ["unlisted"] },
  { type: "object", properties: { never: false } },
  { anyOf: [{ required: ["a"] }, { required: ["b"] }] },
])("gives a schema whole where a list would lose part of it: %j", (schema) => {
  expect(listed(schema)).toContain(JSON.stringify(schema));
});

test("keeps the old form for a run that has no template", () => {
  const tool = { name: "t", description: "Does.", parameters: { type: "object" } };
  expect(listTools([tool], undefined)).toBe('t: Does.\nInput: {"type":"object"}');
});

test("a scenario may reword each tool's entry", async () => {
  const prompts = { react: "{tools}", reactTool: "<{name}>" };
  const { requests } = await play({ loop: "react", tools: ["list_files", "view_file"], prompts, script: [done] });

  expect(messagesOf(requests[0])[0].content).toBe("<list_files>\n\n<view_file>");
});

test("the default prompt's example is read with no repairs", () => {
  const steps = PROMPTS.react.text.match(/^Thought:.*\n(?:Action:.*\nAction Input|Final Answer):.*/gm).map(parseReact);
  expect(steps).toMatchObject([
    { move: { kind: "action" }, repairs: [] },
    { move: { kind: "final" }, repairs: [] },
  ]);
});
