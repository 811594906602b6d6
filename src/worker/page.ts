// This page, as a model's server meets it.

import type { Page } from "../models/live/reach";

export const page: Page = {
  origin: () => location.origin,

  hearsFrom(url, signal) {
    const probe = new Worker(new URL("./probe.ts", import.meta.url), { type: "module" });

    return new Promise<boolean>((resolve) => {
      if (signal.aborted) return resolve(false);

      signal.addEventListener("abort", () => resolve(false));
      probe.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
      probe.onerror = (event) => {
        event.preventDefault();
        resolve(false);
      };
      probe.postMessage(url);
    }).finally(() => probe.terminate());
  },
};
