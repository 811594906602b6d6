// The `test` that every spec uses. It fails on an uncaught error in any page, or a request that leaves this computer.

import { test as base, expect } from "@playwright/test";

const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"];

const isRemote = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && !LOOPBACK_HOSTS.includes(url.hostname);

/** A test that provokes a fault on purpose asks for `faults`, and takes out the one it expects. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];

      context.on("weberror", (event) => faults.push(`Uncaught in the page: ${event.error().message}`));
      context.on("request", (request) => {
        if (isRemote(new URL(request.url()))) faults.push(`Asked another host for ${request.url()}`);
      });

      await use(faults);

      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
