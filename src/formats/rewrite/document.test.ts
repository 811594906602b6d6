import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { EXTENDED } from "../../core/extended.fixture";
import { writeDocument } from "../document";
import { commentsOf, mapComments } from "./comments";
import { rewriteDocument } from "./document";

const lines = (...each: string[]) => `${each.join("\n")}\n`;

const TEXT = lines(
  "# The file's own note",
  "title:   'Weather'   # aligned",
  "task: >",
  "  Wrapped by",
  "  hand.",
  "",
  "",
  "tools: [bash, view_file]",
  "script:",
  "    # Looks first",
  "    - say: I need the weather in both cities. # polite",
  "      calls: [{tool: get_weather, args: {city: Paris}}]",
  "",
  "    # Then answers",
  "    - say: Beijing is warmer today.",
  "    # - say: An idea for later",
  "# The end",
);

/** The text after `change` has been made to its value. */
function after(text: string, change: (value: ReturnType<typeof parse>) => unknown) {
  const value = JSON.parse(JSON.stringify(parse(text)));
  change(value);

  const result = rewriteDocument(text, value);
  expect(parse(result)).toEqual(value);
  return result;
}

describe("rewriting a document", () => {
  test("gives the text itself if only the order of keys differs", () => {
    const { title, ...rest } = parse(TEXT);
    expect(rewriteDocument(TEXT.trimEnd(), { ...rest, title, system: undefined })).toBe(TEXT.trimEnd());
  });

  test("changes nothing but the scalars that changed, and keeps their quotes", () => {
    const result = after(TEXT, (value) => {
      value.title = "Rain";
      value.script[0].calls[0].args.city = "Oslo, Norway";
    });
    expect(result).toBe(TEXT.replace("Weather", "Rain").replace("Paris", '"Oslo, Norway"'));
  });

  test("moves comments with their items, and leaves the blank line between them", () => {
    expect(after(TEXT, ({ script }) => script.reverse())).toContain(
      lines(
        "script:",
        "    # Then answers",
        "    - say: Beijing is warmer today.",
        "",
        "    # Looks first",
        "    - say: I need the weather in both cities. # polite",
        "      calls: [{tool: get_weather, args: {city: Paris}}]",
        "    # - say: An idea for later",
        "# The end",
      ),
    );
  });

  test("knows an item again that was both moved and edited", () => {
    const result = after(TEXT, ({ script }) => {
      script[1].say = "Beijing is much warmer today.";
      script.reverse().unshift({ say: "Hello" });
    });
    expect(result).toContain(
      lines("    - say: Hello", "", "    # Then answers", "    - say: Beijing is much warmer today."),
    );
  });

  test("keeps the comment of an item whose every word was replaced", () => {
    const result = after(TEXT, ({ script }) => (script[1].say = "完成"));
    expect(result).toBe(TEXT.replace("Beijing is warmer today.", "完成"));
  });

  test("does not give a removed item's comment to a new one elsewhere", () => {
    const result = after(TEXT, ({ script }) => script.splice(0, 2, script[1], { say: "Bye" }));
    expect(result).not.toMatch(/Looks first|polite/);
    expect(result).toContain(lines("script:", "    # Then answers"));
  });

  test("keeps a heading when the field below it is removed", () => {
    const text = lines("task: T", "", "# Settings", "", "# Terse", "system: S", "loop: react");
    expect(after(text, (value) => delete value.system)).toBe(lines("task: T", "", "# Settings", "", "loop: react"));
  });

  test("keeps the comment of a renamed key", () => {
    const text = lines("policy:", "  refund: ask # costs money", "  bash: deny");
    expect(after(text, (value) => (value.policy = { bash: "deny", repay: "ask" }))).toBe(
      text.replace("refund", "repay"),
    );
  });

  test("keeps a comment beside a text that grows to several lines", () => {
    const result = after(lines("- say: Hi # short", "  raw: x"), ([first]) => (first.say = "Hi\n# there"));
    expect(result).toBe(lines("- say: |- # short", "    Hi", "    # there", "  raw: x"));
  });

  test("keeps comments between brackets with their items", () => {
    const text = lines("tools: [", "  bash, # risky", "  # safe", "  view_file", "]");
    expect(after(text, ({ tools }) => tools.reverse().push("ask_user"))).toBe(
      lines("tools: [", "  # safe", "  view_file,", "  bash, # risky", "  ask_user", "]"),
    );
  });

  test("opens a list of names out when it gains a long item", () => {
    const tool = { name: "echo", description: "Repeats some text, word for word", code: "const a = 1;\nreturn a;" };
    expect(after("tools: [bash] # few\n", ({ tools }) => tools.push(tool))).toContain(
      lines("tools: # few", "  - bash", "  - name: echo"),
    );
  });

  describe("with aliases", () => {
    const text = lines("a: &shared { n: 1 } # first", "b: *shared # second", "c: 1");

    test("keeps one that still stands for its value", () => {
      expect(after(text, (value) => (value.c = 2))).toBe(text.replace("c: 1", "c: 2"));
      expect(after(text, ({ a, b }) => (a.n = b.n = 2))).toBe(text.replace("n: 1", "n: 2"));
    });

    test("spells one out when its anchor changes or goes", () => {
      const spelt = lines("b: # second", "  n: 1", "c: 1");
      expect(after(text, ({ a }) => (a.n = 2))).toBe(`a: &shared { n: 2 } # first\n${spelt}`);
      expect(after(text, (value) => delete value.a)).toBe(spelt);
    });

    test("spells one out that moves above its anchor", () => {
      expect(after(lines("- &x one", "- [*x] # kept"), (items) => items.reverse())).toBe(
        lines("- [one] # kept", "- &x one"),
      );
    });
  });

  test("leaves JSON as JSON", () => {
    const text = JSON.stringify({ task: "T", tools: ["bash"] }, null, 2);
    const result = after(text, (value) => Object.assign(value, { task: "U", loop: "react" }));
    expect(result.trim()).toBe(JSON.stringify({ task: "U", tools: ["bash"], loop: "react" }, null, 2));
  });

  test.each([
    ["Windows line ends", TEXT.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${TEXT}`],
    ["a directive and markers", `%YAML 1.2\n---\n${TEXT}...\n`],
  ])("keeps %s", (_name, text) => {
    const result = after(text, (value) => Object.assign(value, { title: "Rain", tools: ["bash"] }));
    expect(result).toBe(text.replace("Weather", "Rain").replace(", view_file", ""));
  });

  test("writes afresh, below the comments, what cannot be edited in place", () => {
    expect(rewriteDocument("# Kept\ntask: [ # too\n", { task: "T" })).toBe("# Kept\n# too\ntask: T\n");
    expect(rewriteDocument("", { task: "T" })).toBe("task: T\n");
  });

  test("has the limits of writing afresh", () => {
    const nested = (depth: number) => ({ args: JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`) });

    expect(rewriteDocument("# Deep\nargs: 1", nested(200))).toBe(`# Deep\n${writeDocument(nested(200))}`);
    expect(() => rewriteDocument("args: 1", nested(5000))).toThrow(/300/);
  });

  test("follows every item of a long list that changes throughout", EXTENDED, () => {
    const text = Array.from({ length: 1200 }, (_, n) => `- { tool: old, n: ${n} } # ${n}\n`).join("");
    const result = after(text, (items) => items.forEach((item: { tool: string }) => (item.tool = "new")));
    expect(result).toBe(text.replaceAll("old", "new"));
  });
});

describe("comments", () => {
  const text = lines("a: '# no' # one", "b: |", "  # nor this", "c:", "  # two", "  # three", "  - x");

  test("are told from texts, and joined over adjacent lines", () => {
    expect(commentsOf(text)).toEqual([" one", " two\n three"]);
  });

  test("stay comments when they are changed", () => {
    expect(mapComments(text, (words) => words.replace(" three", "3"))).toBe(text.replace("# three", "#3"));
  });
});
