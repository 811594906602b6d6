// Node's built-in modules, by name.

import buffer from "buffer";
import events from "events";
import posix from "path-browserify";
import { Blob } from "../blob";
import { timers } from "../event-loop";
import { createRequire } from "../modules";
import { lacking, unsupportedModule } from "../unsupported";
import { assert, strictAssert } from "./assert";
import { console } from "./console";
import { crypto } from "./crypto";
import { fs, fsPromises } from "./fs";
import { process } from "./process";
import { timerPromises } from "./timers";
import { fileURLToPath, url } from "./url";
import { util } from "./util";

/** Whole names only, as "punycode/" is a package and "constants/colours" may be an alias. */
const ABSENT =
  /^(async_hooks|child_process|cluster|dgram|diagnostics_channel|domain|http|http2|https|net|punycode|querystring|repl|string_decoder|tls|v8|vm|wasi|worker_threads|zlib|constants|sys|trace_events|path\/win32|(dns|inspector|readline|stream)(\/promises)?|stream\/(web|consumers))$/;
const PREFIXED_ONLY = /^node:(sea|sqlite|test\/reporters)$/;

const path = Object.assign(posix, lacking("path.", "win32 matchesGlob"));

const MODULES = new Map<string, unknown>(
  Object.entries({
    assert,
    buffer: { ...buffer, Blob },
    console,
    crypto,
    fs,
    path,
    process,
    timers,
    url,
    util,
    "assert/strict": strictAssert,
    "fs/promises": fsPromises,
    "path/posix": path,
    "timers/promises": timerPromises,
    "util/types": util.types,
    events: Object.assign(events, lacking("events.", "on getEventListeners setMaxListeners")),
    tty: { isatty: () => false, ...lacking("tty.", "ReadStream WriteStream") },
    perf_hooks: { performance, ...lacking("perf_hooks.", "PerformanceObserver createHistogram") },
    module: {
      ...lacking("module.", "builtinModules isBuiltin register syncBuiltinESMExports"),
      createRequire: (from: string | URL) =>
        createRequire(/^file:/.test(String(from)) ? fileURLToPath(from) : String(from)),
    },
    os: {
      ...lacking("os.", "cpus totalmem freemem hostname userInfo networkInterfaces release"),
      EOL: "\n",
      tmpdir: () => "/tmp",
      homedir: () => "/tmp",
      platform: () => process.platform,
      arch: () => process.arch,
      type: () => "Linux",
    },
  }),
);

export function nodeModule(specifier: string): unknown {
  const name = specifier.replace(/^node:/, "");
  const isAbsent = ABSENT.test(name) || PREFIXED_ONLY.test(specifier);
  if (!MODULES.has(name) && !isAbsent && name !== specifier) throw new Error(`No such built-in module: ${specifier}`);

  return MODULES.get(name) ?? (isAbsent ? unsupportedModule(name) : undefined);
}
