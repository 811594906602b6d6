import { expect, test } from "vitest";
import { recall, withCommand } from "./history";

function walk(commands, typed, directions) {
  const history = commands.reduce(withCommand, []);
  let line = { text: typed };

  return directions.map((direction) => (line = recall(history, line, direction)).text);
}

test("going up passes a repeated command, and stays at the oldest", () => {
  expect(walk(["pwd", "ls", "cat a", "ls", "ls"], "", [-1, -1, -1, -1, -1])).toEqual([
    "ls",
    "cat a",
    "ls",
    "pwd",
    "pwd",
  ]);
});

test("going down comes back to what was being typed", () => {
  expect(walk(["pwd", "ls"], "ec", [-1, -1, 1, 1, 1])).toEqual(["ls", "pwd", "ls", "ec", "ec"]);
});

test("with no history, what was typed stays", () => {
  expect(walk([], "ec", [-1, 1])).toEqual(["ec", "ec"]);
});
