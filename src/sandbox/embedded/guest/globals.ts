// Installs Node's globals. Imported before anything else, as the bundled libraries look for them when they load.

import { Blob } from "./blob";
import { adaptEngine } from "./engine";
import { microtask, timers } from "./event-loop";
import { Buffer } from "./node/buffer";
import { console } from "./node/console";
import { webCrypto } from "./node/crypto";
import { process } from "./node/process";
import { addSearchParams } from "./search-params";
import { lacking } from "./unsupported";
import { AbortController, AbortSignal, CustomEvent, Event, EventTarget } from "./web-events";

adaptEngine();
addSearchParams();

Object.assign(globalThis, timers, {
  global: globalThis,
  queueMicrotask: microtask,
  crypto: webCrypto,
  process,
  console,
  Blob,
  Buffer,
  AbortController,
  AbortSignal,
  CustomEvent,
  Event,
  EventTarget,
});

/** Called once the libraries have loaded, so that they do not take these for the real things. */
export function installStandIns(): void {
  const network = "fetch Request Response Headers FormData WebSocket";
  const streams = "File ReadableStream WritableStream TransformStream MessageChannel BroadcastChannel";

  Object.assign(globalThis, lacking("", `${network} ${streams} Atomics Intl WebAssembly`));
}
