// The page's one Worker.

import { WorkerClient } from "../../client/worker";
import { usePreferences } from "./preferences";

export const worker = new WorkerClient(() => usePreferences.getState().containerKey || undefined);
