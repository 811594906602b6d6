// `Buffer`, with the base64url encoding that the package lacks.

import { Buffer } from "buffer";
import { toBase64Url } from "../../../../core/base64";

type Method = (...args: unknown[]) => unknown;

const from = Reflect.get(Buffer, "from") as Method;
const toString = Reflect.get(Buffer.prototype, "toString") as Method;

// The package's decoder already takes either alphabet.
Reflect.set(Buffer, "from", (value: unknown, encoding: unknown, length: unknown) =>
  from(value, encoding === "base64url" ? "base64" : encoding, length),
);

Reflect.set(Buffer.prototype, "toString", function (this: Buffer, encoding: unknown, start = 0, end?: number) {
  if (encoding !== "base64url") return toString.call(this, encoding, start, end);

  return toBase64Url(this.subarray(Math.max(start, 0), Math.max(end ?? this.length, 0)));
});

export { Buffer };
