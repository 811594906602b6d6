// Boots WebContainer. It works only on a page, and only once.

import type { WebContainer } from "@webcontainer/api";
import { ProblemError, problemOf } from "../../core/problem";
import { problem } from "./problems";

const BOOT_SECONDS = 45;

export async function bootContainer(apiKey?: string): Promise<WebContainer> {
  if (!crossOriginIsolated) throw new ProblemError(problem("container_not_isolated"));
  if (typeof SharedArrayBuffer === "undefined") throw new ProblemError(problem("container_unsupported"));

  const { WebContainer, configureAPIKey } = await import("@webcontainer/api");
  if (apiKey) configureAPIKey(apiKey);

  // With its host out of reach, `boot` never settles.
  return new Promise((resolve, reject) => {
    const late = new ProblemError(problem("container_boot_timeout", { seconds: BOOT_SECONDS }));
    const timer = setTimeout(() => reject(late), BOOT_SECONDS * 1000);

    WebContainer.boot({ coep: "require-corp", workdirName: "workspace" })
      .then(resolve, (error: unknown) =>
        reject(new ProblemError(problem("container_boot_failed", { reason: problemOf(error).message }))),
      )
      .finally(() => clearTimeout(timer));
  });
}
