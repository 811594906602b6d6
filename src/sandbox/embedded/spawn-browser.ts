// Starts a sandbox worker in a browser, from the page or from another Worker.

import type { Reply, Spawn } from "./protocol";

export const spawnInBrowser: Spawn = ({ onReply, onCrash }) => {
  const worker = new Worker(new URL("./worker/sandbox-browser.ts", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
  worker.onerror = (event) => {
    // Otherwise the error would also be raised in the Worker that owns this one.
    event.preventDefault();
    onCrash(event.message || "its script did not load");
  };

  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};
