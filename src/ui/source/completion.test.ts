import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { play } from "../../runner/run.fixture";
import { complete, parameterFor } from "./completion";

function offered(doc, { explicit = true } = {}) {
  const context = new CompletionContext(EditorState.create({ doc }), doc.length, explicit);
  return complete(context, String)?.options.map(({ label }) => label) ?? [];
}

test("the names that are offered are the very ones that a loop is given", async () => {
  const code = "export default async (given) => JSON.stringify([given, given.tools].map(Object.keys));";
  const [given, ofTools] = JSON.parse((await play({ loop: "custom", code })).answer);

  expect(offered("").sort()).toEqual(given.sort());
  expect(offered("tools.").sort()).toEqual(ofTools.sort());
});

test.each([
  ["reply.to", "tool_calls"],
  ["reply?.", "content"],
  ["[...hi", "history"],
  ["await model({ st", "stop"],
  ["await model({\n  messages,\n  re", "response_format"],
  ["await model({ messages, response_format: fo", "format"],
  ["await model({ messages, tools: tools.", "list"],
])("after %j it offers %s", (doc, name) => {
  expect(offered(doc, { explicit: false })).toContain(name);
});

test.each(["step.ta", "steps[0].", "const a = ", "[..."])("after %j it offers nothing unasked", (doc) => {
  expect(offered(doc, { explicit: false })).toEqual([]);
});

test.each([
  ["async function ({ task }) {", "async function ({ task, plan }) {"],
  ["async function run({\n  task,\n}: Given) {", "async function run({\n  task, plan,\n}: Given) {"],
  ["async ({}) => {", "async ({ plan}) => {"],
  ["async function ({ plan, task }) {", undefined],
  ["async function ({ task, ...rest }) {", undefined],
  ["async function (given) {", undefined],
])("using plan in %j makes it %j", (head, expected) => {
  const doc = `export default ${head}`;
  const state = EditorState.create({ doc });

  expect(state.update({ changes: parameterFor(doc, "plan", doc.length) }).newDoc.toString()).toBe(
    `export default ${expected ?? head}`,
  );
});

test("a name that is typed among the parameters is not added to them twice", () => {
  const doc = "export default async function ({ task, pl }) {";
  expect(parameterFor(doc, "plan", doc.indexOf("pl"))).toBeUndefined();
});
