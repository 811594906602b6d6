import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "./prompt-marks";

const marked = (pieces, mark) => pieces.filter((piece) => piece[mark]).map(({ text }) => text);

test("marks variables, added words and the place of a cut", () => {
  const pieces = piecesOf("Help {{ tier }} users. Look first.", "Kindly Help {{ tier }} users.");

  expect(marked(pieces, "variable")).toEqual(["{{ tier }}"]);
  expect(marked(pieces, "isAdded")).toEqual([" Look first."]);
  expect(marked(pieces, "followsCut")).toEqual(["Help "]);
});

test("the pieces always spell the prompt, so the marks lie under the right words", () => {
  const prompt = fc.array(fc.constantFrom("{{", "}}", "a", " ", "\n", "中", "😀")).map((parts) => parts.join(""));
  const spelled = (text, against) => piecesOf(text, against).reduce((sofar, piece) => sofar + piece.text, "");

  fc.assert(
    fc.property(prompt, prompt, (text, against) => spelled(text, against) === text),
    { seed: 17 },
  );
});
