// Makes QuickJS VMs. The guest code is loaded once, and every VM is a fresh copy of that memory.

import { QuickJS, type JSValueHandle, type QuickJSOptions } from "quickjs-wasi";
import encodingUrl from "quickjs-wasi/encoding.so?url";
import engineUrl from "quickjs-wasi/quickjs.wasm?url";
import cloneUrl from "quickjs-wasi/structured-clone.so?url";
import urlUrl from "quickjs-wasi/url.so?url";
import { problemOf, ProblemError } from "../../../core/problem";
import { fromBase64 } from "../../../core/base64";
import nodeGuest from "../guest/main?bundle";
import loopGuest from "../own-loop/guest/main?bundle";
import { problem } from "../problems";
import type { GuestKind, Image } from "../protocol";
import { MEMORY_MEGABYTES } from "./limits";

export const HOST_FUNCTION = "callHost";

/** About 1,000 frames. With more, a browser's own stack overflows first. */
const STACK_BYTES = 256 * 1024;
const GUESTS: Record<GuestKind, string> = { node: nodeGuest, loop: loopGuest };
const EXTENSIONS = { encoding: encodingUrl, "structured-clone": cloneUrl, url: urlUrl };

export type Options = Omit<QuickJSOptions, "wasm">;

export interface Started {
  vm: QuickJS;
  guest: JSValueHandle;
}

export interface Machine {
  image: Image;
  start(options: Options): Promise<Started>;
}

export async function bootMachine(guest: GuestKind, known?: Image): Promise<Machine> {
  const [wasm, extensions] = await Promise.all([
    compile(engineUrl),
    Promise.all(Object.entries(EXTENSIONS).map(async ([name, url]) => ({ name, wasm: await compile(url) }))),
  ]);

  // Always UTC, so that a run gives the same results wherever it is replayed.
  const base = { wasm, extensions, timezoneOffset: 0, maxStackSize: STACK_BYTES, memoryLimit: MEMORY_MEGABYTES << 20 };
  const image = known ?? (await makeImage(GUESTS[guest], base));

  const start: Machine["start"] = async (options) => {
    try {
      const vm = await QuickJS.restore(image.snapshot, { ...base, ...options });
      return { vm, guest: vm.importHandle(image.guestToken) };
    } catch (error) {
      throw crash("its VM could not be restored", error);
    }
  };

  // An image that cannot be restored fails the boot, so that the pool never hands it to other workers.
  (await start({})).vm.dispose();

  return { image, start };
}

async function makeImage(guestScript: string, options: QuickJSOptions): Promise<Image> {
  const vm = await QuickJS.create(options);

  // The way out is an argument and the way in a return value: neither is ever a global that a program could reach.
  const load = vm.evalCode(`(function (${HOST_FUNCTION}) { "use strict"; ${guestScript}\nreturn bundle; })`, "sandbox");
  const callHost = vm.newFunction(HOST_FUNCTION, () => vm.undefined);
  const guest = vm.callFunction(load, vm.undefined, callHost);
  vm.executePendingJobs();

  return { guestToken: vm.exportHandle(guest), snapshot: vm.snapshot() };
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const [, base64] = url.startsWith("data:") ? url.split(",") : [];
  if (base64) return WebAssembly.compile(fromBase64(base64));

  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);

    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    // A browser's own words, such as "Load failed", name no file.
    throw crash(`${url} did not load`, error);
  }
}

function crash(what: string, cause: unknown): ProblemError {
  return new ProblemError(problem("embedded_crashed", { reason: `${what}: ${problemOf(cause).message}` }));
}
