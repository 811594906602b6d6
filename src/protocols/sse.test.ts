import { expect, test } from "vitest";
import { piecesOf } from "./sse";

test("a huge text streams in no more than 100,000 pieces, and loses nothing", () => {
  const text = "word 😀".repeat(500_000);
  const pieces = piecesOf(text);

  expect(pieces.length).toBeLessThanOrEqual(100_000);
  expect(pieces.join("") === text).toBe(true);
});
