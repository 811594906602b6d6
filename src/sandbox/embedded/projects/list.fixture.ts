// Small projects that look for gaps between the sandbox and real runners. bench/runners.test.js runs them for real.

import { mocha } from "./mocha.fixture";
import { modules } from "./modules.fixture";
import { nodeTest } from "./node-test.fixture";
import { packages } from "./packages.fixture";
import { scripts } from "./scripts.fixture";
import { snapshots } from "./snapshots.fixture";
import { vitest } from "./vitest.fixture";

const TOPICS = { scripts, modules, packages, "node:test": nodeTest, vitest, mocha, ...snapshots };

export const PROJECTS = Object.entries(TOPICS).flatMap(([topic, projects]) =>
  projects.map((project) => ({ ...project, topic, name: `${topic}: ${project.name}` })),
);
