// The page's one Worker.

import { WorkerClient } from "../../client/worker";
import { fetchedOnce } from "./fetched-once";
import { usePreferences } from "./preferences";

export const worker = new WorkerClient(() => usePreferences.getState().containerKey || undefined);

/** The loops' default prompts and tools. */
export const useDefaults = fetchedOnce(() => worker.ask((it) => it.defaults()));
