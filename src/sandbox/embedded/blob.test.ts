import { expect, test } from "vitest";
import { runCode, runTests } from "./sandbox.fixture";

async function useBlobs() {
  const parts = ["é", new Uint8Array([64, 65, 66]).subarray(1), new Uint8Array([67]).buffer, new Blob(["d"]), 1];
  const blob = new Blob(parts, { type: "Text/Plain" });
  const end = blob.slice(-3, -1, "A/b");

  return [
    [new Blob().size, new Blob([], { type: "é" }).type, String(blob), Object.keys(blob)],
    [blob.size, blob.type, await blob.text(), [...new Uint8Array(await blob.arrayBuffer())]],
    [end.type, await end.text(), [...(await end.bytes())]],
  ];
}

test("a Blob gives what Node's gives", async () => {
  expect(await runCode(`return (${useBlobs})();`)).toEqual(await useBlobs());
});

test("Blobs of different sizes are not equal", async () => {
  const code = 'test("a", () => expect(new Blob(["a"])).toEqual(new (require("buffer").Blob)(["bb"])));';
  expect((await runTests({ "a.test.js": code })).tests[0].failure.message).toMatch(/equal/i);
});
