// Finds numbers that JavaScript would read as other numbers, such as a 64-bit id.

import { JSON_STRING, type Json } from "./json";

const NUMBER = /\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
const STRING_OR_NUMBER = new RegExp(`${JSON_STRING.source}|-?${NUMBER.source}`, "gi");

/** The first such number in JSON text, as it was written. */
export function inexactNumberIn(json: string): string | undefined {
  return numbersIn(json).find(isInexact);
}

/** JSON text in which each such number has become a string of its digits. */
export function withInexactNumbersQuoted(json: string): string {
  return json.replace(STRING_OR_NUMBER, (piece) => (isInexact(piece) ? `"${piece}"` : piece));
}

/** For a value that was read out of some looser text, and so has already been changed. */
export function inexactNumberBehind(value: Json, text: string): string | undefined {
  const read = new Set(numbersIn(JSON.stringify(value)).map(Number));
  return text.match(NUMBER)?.find((written) => isInexact(written) && read.has(Number(written)));
}

function numbersIn(json: string): string[] {
  return json.replace(JSON_STRING, "").match(NUMBER) ?? [];
}

/** Only what lies beyond the safe integers counts. Nobody is surprised when a long fraction is rounded. */
export function isInexact(written: string): boolean {
  const read = Math.abs(Number(written));
  return read > Number.MAX_SAFE_INTEGER && digitsOf(String(read)) !== digitsOf(written);
}

/** The significant digits, which are the same however a number is spelt. */
function digitsOf(number: string): string {
  return /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";
}
