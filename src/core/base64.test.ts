import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase64, fromBase64Url, toBase64, toBase64Url } from "./base64";

const samples = [
  ...fc.sample(fc.uint8Array({ maxLength: 40 }), { seed: 1, numRuns: 200 }),
  // More bytes than one call takes as arguments.
  Uint8Array.from({ length: 300_000 }, (_, index) => index * 7),
];

test.each([
  ["base64", toBase64, fromBase64],
  ["base64url", toBase64Url, fromBase64Url],
])("%s is written as Node writes it, and read back", (encoding, write, read) => {
  for (const bytes of samples) {
    const text = Buffer.from(bytes).toString(encoding);

    expect(write(bytes)).toBe(text);
    expect(Buffer.compare(read(text), bytes)).toBe(0);
  }
});
