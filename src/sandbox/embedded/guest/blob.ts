// Blob, without its stream. Libraries such as Sinon make one as they load, to see whether they can.

import { host } from "./host";
import { Buffer } from "./node/buffer";

/** Node's own are under symbols too, so that `toEqual` tells Blobs apart by their size and type. */
const SIZE = Symbol("kLength");
const TYPE = Symbol("kType");

export class Blob {
  readonly [SIZE]: number;
  readonly [TYPE]: string;
  readonly #bytes: Uint8Array;

  constructor(parts: Iterable<unknown> = [], options?: { type?: unknown }) {
    if (typeof parts !== "object") throw new TypeError('The "sources" argument must be a sequence.');

    const type = String(options?.type === undefined ? "" : options.type);
    this[TYPE] = /^[ -~]*$/.test(type) ? type.toLowerCase() : "";
    this.#bytes = new Uint8Array(Buffer.concat([...parts].map((part) => Blob.#bytesOf(part))));
    this[SIZE] = this.#bytes.length;
  }

  static #bytesOf(part: unknown): Uint8Array {
    if (part instanceof Blob) return Buffer.from(part.#bytes);
    if (part instanceof ArrayBuffer) return Buffer.from(part);

    return ArrayBuffer.isView(part)
      ? Buffer.from(part.buffer, part.byteOffset, part.byteLength)
      : Buffer.from(String(part));
  }

  get size(): number {
    return this[SIZE];
  }

  get type(): string {
    return this[TYPE];
  }

  get [Symbol.toStringTag](): string {
    return "Blob";
  }

  slice(start?: number, end?: number, type?: string): Blob {
    return new Blob([this.#bytes.subarray(start, end)], { type });
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(this.#bytes);
  }

  async bytes(): Promise<Uint8Array> {
    return this.#bytes.slice();
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return this.#bytes.slice().buffer;
  }

  stream(): never {
    return host.unsupported("Blob.stream");
  }
}
