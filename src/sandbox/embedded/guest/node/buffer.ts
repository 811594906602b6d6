// `Buffer`, with the base64url encoding that the package lacks.

import { Buffer } from "buffer";

type Method = (...args: unknown[]) => unknown;

const from = Reflect.get(Buffer, "from") as Method;
const toString = Reflect.get(Buffer.prototype, "toString") as Method;

// The package's decoder already takes either alphabet.
Reflect.set(Buffer, "from", (value: unknown, encoding: unknown, length: unknown) =>
  from(value, encoding === "base64url" ? "base64" : encoding, length),
);

Reflect.set(Buffer.prototype, "toString", function (this: Buffer, encoding: unknown, ...range: unknown[]) {
  if (encoding !== "base64url") return toString.call(this, encoding, ...range);

  const text = String(toString.call(this, "base64", ...range));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
});

export { Buffer };
