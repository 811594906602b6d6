// Notices when a program replaces something that a verdict depends on, such as `Object.is` or a matcher.

import { run } from "./tasks";

const { getOwnPropertyDescriptor, ownKeys } = Reflect;

interface Watched {
  name: string;
  owner: object;
  key: PropertyKey;
  original: unknown;
}

const watched: Watched[] = [];

function current(owner: object, key: PropertyKey): unknown {
  const descriptor = getOwnPropertyDescriptor(owner, key);
  return descriptor && (descriptor.get ?? descriptor.value);
}

export function watch(label: string, owner: object, keys: PropertyKey[] = ownKeys(owner)): void {
  for (const key of keys) watched.push({ name: label + String(key), owner, key, original: current(owner, key) });
}

export function checkIntegrity(): void {
  // Indexed, because iterators are among the things that may have been replaced.
  for (let index = 0; index < watched.length; index += 1) {
    const { name, owner, key, original } = watched[index] as Watched;
    if (current(owner, key) !== original) run.reporter?.tampered(name);
  }
}

/** Lets a change through that is known to be no program's doing. */
export function allowChange<Result>(change: () => Result): Result {
  checkIntegrity();
  const result = change();
  for (const each of watched) each.original = current(each.owner, each.key);

  return result;
}

watch("", globalThis, ["Object", "Reflect"]);
watch("Object.", Object, ["is", "keys", "entries", "getPrototypeOf"]);
watch("Object.prototype.", Object.prototype, ["then", "skip", "only", "toString", "hasOwnProperty"]);
watch("Reflect.", Reflect, ["apply", "get"]);
watch("Function.prototype.", Function.prototype, ["call", "apply"]);
watch("Promise.prototype.", Promise.prototype, ["then", "catch", "constructor"]);
watch("RegExp.prototype.", RegExp.prototype, ["test", "exec"]);
watch("Array.prototype.", Array.prototype, ["push", "shift", "splice", "every", "some", Symbol.iterator]);
