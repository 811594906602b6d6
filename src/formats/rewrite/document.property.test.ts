import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Document, isScalar, parse, visit } from "yaml";
import { isObject, type Json } from "../../core/json";
import { rewriteDocument } from "./document";

const RUNS = { seed: 7, numRuns: 200 };
/** Writing afresh would move this comment to the top, so it shows that the text was edited in place. */
const FOOT = "# foot\n";

const PIECES = ["a", "word", " ", "\n", "\n", "#", ": ", "- ", '"', "'", ",", "]", "*", "&", "天", "1", "true", "\t"];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(""));
const key = fc.constantFrom("a", "b", "say", "two words", "1", "x: y", "#", "constructor");

const { json } = fc.letrec<{ json: Json }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, text, fc.nat(9), fc.boolean(), fc.constant(null)),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(key, tie("json"), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

const layout = fc.record({ indent: fc.constantFrom(2, 4), indentSeq: fc.boolean(), lineWidth: fc.constantFrom(0, 30) });

/** YAML in mixed styles, with comments, blank lines and aliases. */
const generated = fc
  .tuple(json, json, layout, fc.infiniteStream(fc.nat(5)))
  .map(([first, shared, options, dice]) => {
    const document = new Document({ first, shared, list: [shared, first] });
    const isLucky = () => dice.next().value === 0;

    visit(document, {
      Collection(_role, node, path) {
        node.flow = path.length > 1 && isLucky();
      },
      Node(role, node) {
        if (role !== "key" && isScalar(node) && isLucky()) node.comment = " beside";
        if (role !== "value" && isLucky()) node.commentBefore = " above";
        if (role !== "value" && isLucky()) node.spaceBefore = true;
      },
    });
    return document.toString(options);
  })
  .filter(isReadable);

function isReadable(yaml: string) {
  try {
    return isObject(parse(yaml));
  } catch {
    return false;
  }
}

const folder = "src/scenarios/bundled";
const bundled = fc.constantFrom(...readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8")));

const edit = fc.record({ kind: fc.constantFrom("set", "add", "remove", "move"), at: fc.nat(), key, value: json });
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never;

function containersIn(value: Json): (Json[] | Record<string, Json>)[] {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(containersIn)] : [];
}

function apply(root: Json, { kind, at, key, value }: Edit) {
  const containers = containersIn(root);
  const container = containers[at % containers.length] ?? [];
  const fresh = structuredClone(value);

  if (Array.isArray(container)) {
    const removed = container.splice(
      at % (container.length || 1),
      kind === "add" ? 0 : 1,
      ...(kind === "set" || kind === "add" ? [fresh] : []),
    );
    if (kind === "move") container.unshift(...removed);
  } else {
    const keys = Object.keys(container);
    const chosen = keys[at % keys.length] ?? key;
    if (kind === "remove" && keys.length > 1) delete container[chosen];
    else container[kind === "set" ? chosen : key] = fresh;
  }
}

test.each([
  ["generated YAML", generated, RUNS],
  ["a bundled scenario", bundled, { ...RUNS, numRuns: 30 }],
])("%s is edited in place, and reads as the new value", (_name, source, runs) => {
  fc.assert(
    fc.property(source, fc.array(edit, { minLength: 1, maxLength: 4 }), (yaml, edits) => {
      const value = JSON.parse(JSON.stringify(parse(yaml)));
      for (const each of edits) apply(value, each);

      const result = rewriteDocument(yaml + FOOT, value);
      expect(parse(result)).toEqual(value);
      expect(result.slice(-FOOT.length)).toBe(FOOT);
    }),
    runs,
  );
});

test("a comment stays with its item through insertions, removals, moves and edits", () => {
  const ids = [0, 1, 2, 3, 4, 5];
  const say = (id: number) => `a${id} b${id} c${id}`;
  const item = (id: number) => `# above ${id}\n- say: ${say(id)} # beside ${id}\n`;
  const fate = fc.constantFrom("same", "edited", "after a new one");

  fc.assert(
    fc.property(fc.shuffledSubarray(ids, { minLength: 1 }), fc.infiniteStream(fate), (order, fates) => {
      const kept = order.map((id) => ({ id, fate: fates.next().value }));
      const script = kept.flatMap(({ id, fate }) => [
        ...(fate === "after a new one" ? [{ say: "new" }] : []),
        { say: say(id), ...(fate === "edited" && { truncated: true }) },
      ]);

      const result = rewriteDocument(`script:\n${ids.map(item).join("")}`, { script });
      for (const { id } of kept) expect(result).toContain(item(id));
    }),
    RUNS,
  );
});
