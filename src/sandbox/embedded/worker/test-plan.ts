// Decides which files run together and under which runner's rules, and what of a project's set-up cannot be followed.

import posix from "path-browserify";
import type { Problem } from "../../../core/problem";
import type { TestReport } from "../../../core/sandbox";
import type { TestProcess } from "../bridge";
import { problem } from "../problems";
import { discoverTests, filesMatching } from "./discover";
import { findManifest } from "./manifest";
import { projectCommands, withMochaOptions, type RunnerCommand } from "./runner-command";
import type { Volume } from "./volume";

export interface TestPlan {
  processes: TestProcess[];
  errors: TestReport["errors"];
  warnings: Problem[];
}

const CONFIG_FILE = /^((vite|vitest|jest)\.config\.|\.mocharc(?!\.json))/;
const SET_UP = /\b(setupFiles(AfterEnv)?|globalSetup)\b/;
const NAME_FILTERS = ["-t", "--grep", "--test-name-pattern", "--testNamePattern"];
const PRELOADS = ["--require", "--import", "--loader", "--file"];
const MOCHA_TIMEOUT_MS = 2000;

/** `typed` is a command from the shell. Without one, the project's own script decides. */
export function planTests(volume: Volume, folder: string, files: string[], typed?: RunnerCommand): TestPlan {
  const configs = configsIn(volume, folder);
  const commands = (typed ? [typed] : projectCommands(volume, folder)).map((each) =>
    withMochaOptions(volume, folder, each),
  );

  const matches = files.map((file) => ({ file, paths: filesMatching(volume, folder, file) }));
  const chosen = matches.flatMap(({ paths }) => paths);
  const taken = new Set<string>();

  const processes = (commands.length > 0 ? commands : [undefined]).flatMap((command) => {
    const found = files.length > 0 ? chosen : discoverTests(volume, folder, command);
    const paths = [...new Set(found)].filter((path) => !taken.has(path));
    for (const path of paths) taken.add(path);

    const rules = rulesOf(volume, folder, command, configs.size > 0);
    const groups = command?.runner === "mocha" && paths.length > 0 ? [paths] : paths.map((path) => [path]);
    return groups.map((group) => ({ ...rules, paths: group }));
  });

  const missing = matches.filter(({ paths }) => paths.length === 0);
  const features = [
    ...NAME_FILTERS.filter((flag) => typed?.runner !== "mocha" || flag !== "-t").filter((flag) =>
      typed?.flags.has(flag),
    ),
    ...[...configs].flatMap(([file, text]) => (SET_UP.test(text) ? `${SET_UP.exec(text)?.[0]} (${file})` : [])),
  ];

  return {
    processes,
    warnings: [...configs.keys()].map((file) => problem("embedded_config_ignored", { file })),
    errors: [
      ...missing.map(({ file }) => ({ problem: problem("tests_file_missing", { file }), file })),
      ...features.map((feature) => ({ problem: problem("embedded_unsupported", { feature }) })),
    ],
  };
}

function rulesOf(
  volume: Volume,
  folder: string,
  command: RunnerCommand | undefined,
  isConfigured: boolean,
): Omit<TestProcess, "paths"> {
  const { runner, flags = new Map<string, string[]>() } = command ?? {};
  const wanted = PRELOADS.flatMap((flag) => flags.get(flag) ?? []).map((name) => posix.resolve(folder, name));

  // A preloaded package is taken for a compiler, which the sandbox stands in for.
  const preloads = wanted.flatMap((path) => [path, `${path}.js`].find((each) => volume.isFile(each)) ?? []);
  const [timeout = MOCHA_TIMEOUT_MS] = flags.get("--timeout") ?? flags.get("-t") ?? [];

  return {
    preloads,
    isNative: (runner === "node" || runner === "mocha") && preloads.length === wanted.length,
    hasGlobals: runner === "vitest" ? isConfigured || flags.has("--globals") : runner !== "node",
    timeoutMs: runner === "mocha" ? parseFloat(`${timeout}`) * (/\ds$/.test(`${timeout}`) ? 1000 : 1) : undefined,
  };
}

/** The text of each configuration that is not followed, by its name. */
function configsIn(volume: Volume, folder: string): Map<string, string> {
  const files = volume.list(folder).filter((name) => CONFIG_FILE.test(name) && volume.isFile(`${folder}/${name}`));
  const configs = new Map(files.map((name) => [name, volume.readText(`${folder}/${name}`)]));
  for (const [name, text] of configs) if (name.startsWith("vite.") && !/\btest\s*:/.test(text)) configs.delete(name);

  const jest = findManifest(volume, folder)?.fields.jest;
  if (jest) configs.set("package.json: jest", JSON.stringify(jest));

  return configs;
}
