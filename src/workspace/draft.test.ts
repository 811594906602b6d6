import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdit, editBetween, fieldsBetween } from "./draft";
import { applyChanges, createTree } from "./tree";

const path = fc.constantFrom("a", "b", "c");
const content = fc.constantFrom("", "one", "two");
const files = fc.dictionary(path, content, { noNullPrototype: true });
const edit = fc.oneof(
  fc.record({ changes: fc.array(fc.record({ path, content: fc.option(content) })) }),
  fc.record({ fields: fc.record({ files: fc.option(files, { nil: undefined }) }) }),
  fc.record({ fields: fc.record({ system: content }) }),
);

test("after any edits, the reverts lead back to the files as imported", () => {
  const holds = fc.property(files, fc.array(edit), (imported, edits) => {
    const { scenario, reverts = [] } = edits.reduce(applyEdit, { scenario: { task: "Do.", files: imported } });
    expect(Object.fromEntries(applyChanges(createTree(scenario.files ?? {}), reverts).files)).toEqual(imported);
  });

  fc.assert(holds, { seed: 1 });
});

test("an edit between two scenarios names only what differs, and removes what is gone", () => {
  const before = { task: "Do.", system: "Old.", tools: ["read_file"] };
  const after = { task: "Do more.", tools: ["read_file"] };
  const fields = fieldsBetween(before, after);

  expect(Object.keys(fields)).toEqual(["task", "system"]);
  expect(applyEdit({ scenario: before }, { fields }).scenario).toStrictEqual(after);
});

test("an edit between two scenarios leaves the fields and files that were changed meanwhile", () => {
  const before = { task: "Do.", files: { a: "old", b: "old", c: "old" } };
  const edit = editBetween(before, { task: "Do more.", files: { a: "mine", b: "old" } });
  const meanwhile = { ...before, system: "Theirs.", files: { ...before.files, b: "theirs" } };

  expect(applyEdit({ scenario: meanwhile }, edit).scenario).toEqual({
    task: "Do more.",
    system: "Theirs.",
    files: { a: "mine", b: "theirs" },
  });
});
