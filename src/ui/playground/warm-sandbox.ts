// Starts the sandbox ahead of a run that is likely to need it. Any other run starts it when it first does.

import { useEffect } from "react";
import type { Scenario } from "../../core/scenario";
import { useDraft } from "../state/draft";
import { worker } from "../state/worker";

const WARM_UP_AFTER_MS = 1000;

export function useWarmSandbox(): void {
  const isWanted = useDraft(({ scenario }) => scenario !== undefined && hasCodeToRun(scenario));

  useEffect(() => {
    if (!isWanted) return;

    // If this fails, the first test run fails the same way and says why.
    const timer = setTimeout(() => void worker.ask((it) => it.warmUp()).catch(() => {}), WARM_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWanted]);
}

function hasCodeToRun({ files = {}, hooks = {}, tools = [] }: Scenario): boolean {
  return (
    Object.keys(files).some((path) => /\.[cm]?[jt]sx?$/.test(path)) ||
    Object.keys(hooks).length > 0 ||
    tools.some((tool) => (typeof tool === "string" ? tool === "bash" : tool.code !== undefined))
  );
}
