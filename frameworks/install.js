// Runs before the suite: installs its packages if their pins have changed, and compiles the agents.

import { fileURLToPath } from "node:url";
import { refresh } from "../scripts/freshness.js";
import { npm, run } from "../scripts/run.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default function install() {
  refresh({
    inputs: [here("package-lock.json")],
    outputs: [here("node_modules/ai")],
    stamp: here("node_modules/.loopglass-installed"),
    // The `openai` package under @openai/agents declares Node 22, and runs on 20.
    make: () => npm("ci", "--prefix", here("."), "--ignore-scripts", "--no-engine-strict", "--no-audit", "--no-fund"),
  });

  refresh({
    inputs: [here("requirements.txt")],
    outputs: [here(".venv/bin/python")],
    stamp: here(".venv/.loopglass-installed"),
    make() {
      run("python3", ["-m", "venv", "--clear", here(".venv")]);
      run(here(".venv/bin/pip"), ["install", "--quiet", "--only-binary=:all:", "-r", here("requirements.txt")]);
    },
  });

  run(process.execPath, [here("../node_modules/typescript/bin/tsc"), "--project", here(".")]);
}
