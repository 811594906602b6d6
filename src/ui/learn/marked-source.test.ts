import { expect, test } from "vitest";
import { readMarkedSource } from "./marked-source";

const SOURCE = `for (;;) {
  build(); // @phase request
  ask(); // @phase reply

  read(); // A reason. // @phase parse
  run(); // @phase execute
  keep(); // @phase observe
}`;

test.each(["\n", "\r\n"])("strips the marks and keeps the file's line numbers, with %j between lines", (ending) => {
  expect(readMarkedSource(SOURCE.replaceAll("\n", ending))).toEqual([
    { number: 1, text: "for (;;) {" },
    { number: 2, text: "build();", phase: "request" },
    { number: 3, text: "ask();", phase: "reply" },
    { number: 5, text: "read(); // A reason.", phase: "parse" },
    { number: 6, text: "run();", phase: "execute" },
    { number: 7, text: "keep();", phase: "observe" },
    { number: 8, text: "}" },
  ]);
});

test.each([
  ["lost", SOURCE.replace("// @phase reply", ""), "this one marks request, parse, execute, observe."],
  ["repeated", `${SOURCE} // @phase observe`, "execute, observe, observe."],
  ["out of order", SOURCE.split("\n").reverse().join("\n"), "this one marks observe, execute,"],
  ["misspelt", SOURCE.replace("reply", "replay"), 'Line 3 marks "replay", which is not a phase.'],
  ["left behind by its code", SOURCE.replace("ask();", ""), "Line 3 marks reply, but holds no code."],
])("refuses a mark that is %s", (_fault, source, message) => {
  expect(() => readMarkedSource(source)).toThrow(message);
});
