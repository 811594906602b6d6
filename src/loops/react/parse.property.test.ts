import fc from "fast-check";
import { expect, it } from "vitest";
import { writeReactAction, writeReactAnswer } from "../../react-text/write";
import { parseReact } from "./parse";

const RUNS = { seed: 7, numRuns: 500 };

const PIECES = [
  ...["Thought:", "Action:", "Action Input:", "Observation:", "Final Answer:", "Question:", "Answer:", "最终答案："],
  ...["\n", "\n", "\n", "\r\n", " ", "```", "```json", "~~~", "`", "**", "### ", "Action", "None", "Finish[", "find("],
  ...["{", "}", "[", "]", ")", '"', "'", "\\", ",", ":", "a=", '{"action": "find", "action_input": 1}'],
  ...["<think>", "</think>", "<tool_call>", "<|im_end|>"],
];

const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
  fc.string({ unit: "binary", maxLength: 3 }),
);
const prose = fc.array(piece, { maxLength: 20, size: "max" }).map((pieces) => pieces.join(""));
const tool = fc.stringMatching(/^[a-z]{1,6}[_-][a-zA-Z0-9]{1,3}$/);
const input = fc.dictionary(prose, fc.oneof(prose, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 2 });
const inputText = fc.tuple(input, fc.constantFrom(0, 2)).map(([value, indent]) => JSON.stringify(value, null, indent));

it("never throws, and every range lies within the reply", () => {
  const staysWithin = fc.property(
    fc.constantFrom("", "Action: ", "Action: a\nAction Input: "),
    prose,
    (start, rest) => {
      const reply = start + rest;
      const { ranges } = parseReact(reply);

      for (const [from, to] of Object.values(ranges)) expect(0 <= from && from <= to && to <= reply.length).toBe(true);
      expect(ranges.cut?.[1] ?? reply.length).toBe(reply.length);
    },
  );

  fc.assert(staysWithin, RUNS);
});

it("reads back any action that the scripted model writes", () => {
  const readsBack = fc.property(prose, tool, inputText, (thought, tool, input) => {
    const parse = parseReact(writeReactAction({ thought, tool, input }));

    expect(parse.move).toEqual({ kind: "action", tool, input: JSON.parse(input) });
    expect(parse.thought).toBe(thought.trim());
    expect(parse.repairs).toEqual([]);
  });

  fc.assert(readsBack, RUNS);
});

it("reads back any answer that the scripted model writes", () => {
  const readsBack = fc.property(prose, (answer) => {
    fc.pre(answer.trim() !== "");

    expect(parseReact(writeReactAnswer(answer)).move).toEqual({ kind: "final", answer: answer.trim() });
  });

  fc.assert(readsBack, RUNS);
});

it("never acts on an input that was cut short", () => {
  const refuses = fc.property(inputText, fc.nat(), (whole, place) => {
    const input = whole.slice(0, 1 + (place % (whole.length - 1)));

    expect(parseReact(writeReactAction({ thought: "", tool: "save", input })).move.kind).toBe("unreadable");
  });

  fc.assert(refuses, RUNS);
});

it("leaves ordinary Markdown unquoted", () => {
  const answer = "Run this:\n\n```sh\nnpm test\n```";

  expect(writeReactAnswer(answer)).toBe(`Final Answer: ${answer}`);
});
