// One engine in a plain Node process of its own, so that it pays for its own garbage and compiling and for no other's.

import { strictEqual } from "node:assert";
import { ENGINES } from "./engines.js";

const { engine, runs, ...work } = JSON.parse(process.argv[2]);

function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

// One turn loads the engine's modules, and starts its sandbox if it has one.
await ENGINES[engine]({ ...work, turns: 1 });
let counted = microseconds();

// What the process's other threads do between two samples counts towards the second.
process.on("message", async () => {
  for (let run = 0; run < runs; run += 1) strictEqual(await ENGINES[engine](work), work.turns);

  const before = counted;
  counted = microseconds();
  process.send((counted - before) / (runs * work.turns));
});
process.on("disconnect", () => process.exit());
process.send("ready");
