// Keeps the build for use offline, and adds the headers that a static host may not send.
// A new version never takes over an open tab, so an update cannot interrupt a run.

import { headersFor } from "../web/headers";

/** Written in front of this script by the build. */
declare const BUILD: { version: string; files: string[]; llama: string[] };

/** The part of a service worker's scope that is used here. Its full types clash with the page's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const scope = self as unknown as Scope;
const home = scope.registration.scope;
const cacheName = `${home} ${BUILD.version}`;

/** An empty cache that outlasts versions. It says that a model in the browser has been chosen here. */
const WANTS_LLAMA = `${home}llama`;

scope.addEventListener("install", (event) => event.waitUntil(keepBuild()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// The page has only one thing to say.
scope.addEventListener("message", (event) => event.waitUntil(keepLlama()));
scope.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  const path = url.startsWith(home) ? url.slice(home.length).replace(/[?#].*/, "") : undefined;

  // A model server may live on this origin too.
  const isOurs =
    path !== undefined && (mode === "navigate" ? /^(index\.html)?$/.test(path) : /^(assets\/|logo\.svg$)/.test(path));
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});

async function keepBuild(): Promise<void> {
  await keep((await caches.has(WANTS_LLAMA)) ? [...BUILD.files, ...BUILD.llama] : BUILD.files);
}

async function keepLlama(): Promise<void> {
  await caches.open(WANTS_LLAMA);
  for (const file of BUILD.llama) if (!(await caches.match(file, { cacheName, ignoreVary: true }))) await keep([file]);
}

async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`${home} `) && name !== cacheName) await caches.delete(name);
  await scope.clients.claim();
}

/** The page comes from the network if it can, so that a reload gets the latest. Other files are named by their content. */
async function answer(request: Request): Promise<Response> {
  const kept = (wanted: Request | string): Promise<Response | undefined> =>
    caches.match(wanted, { cacheName, ignoreVary: true });
  const response =
    request.mode === "navigate"
      ? await fetch(request).catch(() => kept(home))
      : ((await kept(request)) ?? (await fetch(request)));
  if (!response?.ok) return response ?? Response.error();

  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(request.url))) headers.set(name, value);

  return new Response(response.body, { headers });
}
