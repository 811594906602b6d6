// The order of the folders in src/, for dependency-cruiser. docs/architecture.md gives the reasons.

const BELOW_RUNNER = [
  "core",
  "react-text",
  "protocols",
  "workspace",
  "journal",
  "loops",
  "models",
  "sandbox",
  "tools",
  "engine",
  "views",
  "formats",
  "scenarios",
];

const MAY_IMPORT = {
  core: [],
  "react-text": ["core"],
  protocols: ["core"],
  web: ["core"],
  workspace: ["core"],
  journal: ["core", "workspace"],
  loops: ["core", "react-text", "protocols"],
  models: ["core", "react-text", "protocols", "journal"],
  llama: ["core", "web", "models"],
  sandbox: ["core", "workspace"],
  tools: ["core", "workspace"],
  engine: ["core", "workspace", "journal"],
  views: ["core", "workspace", "journal"],
  formats: ["core", "protocols", "workspace", "journal", "loops", "views"],
  scenarios: ["core", "react-text", "formats"],
  runner: BELOW_RUNNER,
  gateway: [...BELOW_RUNNER, "runner"],
  cli: [...BELOW_RUNNER, "runner", "web", "gateway"],
  library: [...BELOW_RUNNER, "runner", "gateway", "cli"],
  worker: [...BELOW_RUNNER, "runner", "web", "llama"],
  client: ["core", "sandbox", "web", "worker"],
  ui: ["core", "protocols", "workspace", "journal", "views", "formats", "scenarios", "models", "client", "worker"],
};

/** It imports two loops as text to show, not as code to run. */
const SHOWS_SOURCE = "^src/ui/learn/loop-source\\.ts$";

/** A long run's cover is drawn while the Worker is still starting. */
const READ_BEFORE_THE_WORKER = "^src/worker/cover-store\\.ts$";

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

const folderRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  from: { path: inFolders([folder]), pathNot: SHOWS_SOURCE },
  to: { path: "^src/", pathNot: inFolders([folder, ...allowed]) },
}));

const otherRules = [
  {
    name: "page-takes-only-types-from-worker",
    from: { path: inFolders(["client", "ui"]) },
    to: { path: inFolders(["worker"]), pathNot: READ_BEFORE_THE_WORKER, dependencyTypesNot: ["type-only"] },
  },
  {
    name: "page-takes-only-the-table-from-models",
    from: { path: inFolders(["ui"]) },
    to: { path: inFolders(["models"]), pathNot: "^src/models/kinds\\.ts$" },
  },
  {
    name: "every-folder-has-a-place-in-the-order",
    from: { path: "^src/[^/]+/", pathNot: inFolders(Object.keys(MAY_IMPORT)) },
    to: {},
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
];

export default {
  forbidden: [...folderRules, ...otherRules].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Tests may import anything.
    exclude: ["\\.test\\.tsx?$", "\\.fixture\\.ts$", "node_modules"],
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
