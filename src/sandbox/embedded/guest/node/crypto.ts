// The hashes and random values of node:crypto.

import { Buffer } from "buffer";
import { host } from "../host";
import { lacking, unsupported } from "../unsupported";

const randomBytes = (count: number): Buffer => Buffer.from(host.randomBytes(count));

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(host.randomBytes(view.byteLength));
  return view;
}

function randomUUID(): string {
  const digits = randomBytes(16).toString("hex");
  const variant = "89ab"[parseInt(digits.charAt(16), 16) % 4];

  return digits.replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-4$3-${variant}$4-`);
}

function randomInt(first: number, second?: number): number {
  const [least, limit] = second === undefined ? [0, first] : [first, second];
  return least + (randomBytes(6).readUIntBE(0, 6) % (limit - least));
}

function createHash(algorithm: string): object {
  const chunks: Buffer[] = [];

  return {
    update(data: string | Uint8Array, encoding?: BufferEncoding) {
      chunks.push(typeof data === "string" ? Buffer.from(data, encoding) : Buffer.from(data));
      return this;
    },
    digest(encoding?: BufferEncoding) {
      const digest = Buffer.from(host.digest(algorithm.toLowerCase().replace("-", ""), Buffer.concat(chunks)));
      return encoding ? digest.toString(encoding) : digest;
    },
  };
}

export const webCrypto = { getRandomValues, randomUUID, subtle: unsupported("crypto.subtle") };

export const crypto = {
  ...lacking("crypto.", "createHmac createCipheriv createDecipheriv createSign createVerify sign verify hash"),
  ...lacking("crypto.", "pbkdf2 pbkdf2Sync scrypt scryptSync generateKeyPair generateKeyPairSync timingSafeEqual"),
  ...webCrypto,
  webcrypto: webCrypto,
  createHash,
  randomBytes,
  randomInt,
};
