import { expect, test } from "vitest";
import { checkSize, originOfAddress, originOfFile } from "./origins";

const ON_HUB = "https://huggingface.co/maker/model/resolve/main/m-Q4.gguf";

test.each([
  [` ${ON_HUB}\n`, "m-Q4", ON_HUB],
  [`${ON_HUB}?download=true`, "m-Q4", ON_HUB],
  [ON_HUB.replace("resolve", "blob"), "m-Q4", ON_HUB],
  ["https://example.org/a/b/blob/m.GGUF?sig=1", "m", "https://example.org/a/b/blob/m.GGUF?sig=1"],
  ["https://example.org/my%20model+2.gguf", "my model+2", "https://example.org/my%20model+2.gguf"],
  ["https://example.org/100%.gguf", "100%", "https://example.org/100%.gguf"],
  ["https://example.org/lr=3&r=8.gguf", "lr=3&r=8", "https://example.org/lr=3&r=8.gguf"],
  ["https://example.org/m-00001-of-00001.gguf", "m-00001-of-00001", "https://example.org/m-00001-of-00001.gguf"],
  ["http://localhost:8000", "localhost:8000", "http://localhost:8000/"],
])("the address %j is of a model called %j", (typed, name, source) => {
  expect(originOfAddress(typed)).toEqual({ name, source });
});

test.each(["maker/model", "file:///m.gguf", "https://me:secret@example.org/m.gguf"])("%j is refused", (typed) => {
  expect(() => originOfAddress(typed)).toThrow("not the address of a file");
});

test("a file is judged by its first bytes, whatever its name", async () => {
  expect(await originOfFile(new File(["GGUF…"], "sha256-abc"))).toMatchObject({ name: "sha256-abc" });
  await expect(originOfFile(new File(["version https://git-lfs"], "m.gguf"))).rejects.toThrow("not a GGUF file");
});

test("a model may have just under 2 GiB", () => {
  expect(() => checkSize("m", 2 ** 31 - 1)).not.toThrow();
  expect(() => checkSize("m", 2 ** 31)).toThrow("m is 2148 MB");
});
