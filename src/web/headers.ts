// The headers of the page and its Workers. `loopglass serve` sends them, and on any other host the service worker does.

/** SharedArrayBuffer, and so WebContainer, needs these. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** The page itself talks to no server. The loopback frame is for a stand-in WebContainer host. */
export const PAGE_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "frame-src https://stackblitz.com http://127.0.0.1:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const REACHES_MODELS = "default-src 'self'; connect-src http: https:";
const RUNS_CODE = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** llama.cpp runs in Workers that it makes from blobs, which inherit this. It can reach no other host. */
const RUNS_LLAMA = "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'";

const WORKER_POLICIES = new Map([
  ["main", REACHES_MODELS],
  ["probe", REACHES_MODELS],
  ["sandbox-browser", RUNS_CODE],
  ["llama", RUNS_LLAMA],
]);

/** A Worker takes its policy from its own script's response. */
export function headersFor(path: string): Record<string, string> {
  const script = /\/assets\/([a-z-]+)-[\w-]{8}\.js/.exec(path)?.[1] ?? "";

  return {
    ...ISOLATION_HEADERS,
    ...(script === "probe" && { "Cross-Origin-Embedder-Policy": "credentialless" }),
    "Content-Security-Policy": WORKER_POLICIES.get(script) ?? PAGE_POLICY,
  };
}
