// A sandbox worker's entry under Node.

import { parentPort } from "node:worker_threads";
import { serve } from "./serve";

parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply)),
);
