// Decides which files a command runs and under what rules, and what of a project's set-up cannot be followed.

import posix from "path-browserify";
import type { Problem } from "../../../../core/problem";
import { LEFT_OUT_LIST, leftOutTests } from "../../../../workspace/left-out";
import { ROOT, type Runner, type TestRules } from "../../bridge";
import { millisecondsIn } from "../../duration";
import { problem } from "../../problems";
import { dependsOn, findManifest, packageOf } from "../manifest";
import { NODE_CONDITIONS } from "../resolution/resolve";
import { inWorkspace, type Volume } from "../volume";
import { configured, unreadConfigs } from "./configuration";
import { discoverTests, ownFiles, type Discovery } from "./discover";
import { findPreloads } from "./preloads";
import { isOn, valuesOf, type RunnerCommand } from "./runner-command";
import { orphanedSnapshots, snapshotRules } from "./snapshot-rules";

export interface TestPlan extends Discovery {
  /** With the options that it has from elsewhere. */
  command: RunnerCommand;
  rules: TestRules;
  /** The conditions that packages are resolved under. */
  conditions: string[];
  /** Whether the real runner may read tsconfig.json's aliases, through a compiler or a configuration file. */
  mayReadAliases: boolean;
  /** Files that it would run too, had they been brought into the workspace. */
  leftOut: string[];
  errors: Problem[];
  warnings: Problem[];
}

const SET_UP = /\b(setupFiles(AfterEnv)?|globalSetup)\b/;
const ENVIRONMENT_COMMENT = /@(?:vitest|jest)-environment +(?!node\b)[\w-]+/;
const BABEL_CONFIG = /^(\.babelrc|babel\.config)\b/;
const PRELOADS = ["--require", "--import", "--loader"];
/** The sandbox does what these do. Others, such as ts-node, check types too. */
const COMPILERS = /^(tsx(\/(esm|cjs))?|esbuild-register|sucrase\/register.*|ts-node\/(register|esm)\/transpile-only)$/;
const READS_ALIASES = /^(tsx|esbuild-register|tsconfig-paths)\b/;

const CONDITIONS: Partial<Record<Runner, string[]>> = {
  vitest: [...NODE_CONDITIONS, "development"],
  jest: ["node", "node-addons"],
};

const DEFAULT_TIMEOUT_MS = { mocha: 2000, test: 5000, vitestHook: 10_000 };

export function planTests(volume: Volume, typed: RunnerCommand): TestPlan {
  const command = configured(volume, typed);
  const configs = unreadConfigs(volume, command);
  const isConfigured = configs.size > 0 || command.flags.has("--config");

  const absent = absentFiles(volume);
  const files = [...ownFiles(volume), ...absent].sort();
  const { paths, missing } = discoverTests(files, command, isConfigured);

  const preloads = findPreloads(volume, command, PRELOADS);
  const first = findPreloads(volume, command, ["--file"]);
  const found = paths.filter((path) => !absent.has(path));
  const unheeded = [
    ...command.unheeded,
    ...preloads.packages.filter((name) => !COMPILERS.test(name)),
    ...found.flatMap((path) => ENVIRONMENT_COMMENT.exec(volume.readText(path)) ?? []),
  ];
  const setUp = [...configs].flatMap(([file, text]) =>
    SET_UP.test(text) ? `${SET_UP.exec(text)?.[0]} (${file})` : [],
  );

  return {
    command,
    paths: found,
    leftOut: paths.filter((path) => absent.has(path)).map(inWorkspace),
    missing,
    conditions: [...(CONDITIONS[command.runner] ?? NODE_CONDITIONS), ...valuesOf(command, "--conditions")],
    mayReadAliases:
      isConfigured || command.runner === "any" || preloads.packages.some((name) => READS_ALIASES.test(name)),
    rules: {
      ...rulesOf(command, isConfigured),
      ...moduleRulesOf(command, isConfigured),
      ...snapshotRules(volume, command, configs),
      preloads: preloads.files,
      firstFiles: first.files,
      isNative: /^(node|script|mocha)$/.test(command.runner) && preloads.packages.length === 0,
    },
    errors: [
      ...[...preloads.missing, ...first.missing, ...first.packages].map((file) =>
        problem("tests_preload_missing", { file }),
      ),
      ...setUp.map((feature) => problem("embedded_unsupported", { feature })),
      ...(isConfigured ? [] : orphanedSnapshots(files, command)).map((file) =>
        problem("tests_snapshot_orphaned", { file }),
      ),
      ...(hasUnpairedReporters(command) ? [problem("tests_reporters_unpaired")] : []),
      ...missingReportFolders(volume, command).map((path) => problem("tests_report_folder_missing", { path })),
    ],
    warnings: [
      ...[...configs.keys()].map((file) => problem("embedded_config_ignored", { file })),
      ...unheeded.map((option) => problem("embedded_option_ignored", { option })),
      ...undeclaredCompilers(volume, command, preloads.packages).map((name) =>
        problem("embedded_not_a_dependency", { name }),
      ),
      ...(isConfigured ? [] : beyondPlainJest(volume, command, found)).map((file) =>
        problem("embedded_jest_compiled", { file }),
      ),
      ...globsLeftToNode(volume, command).map((pattern) => problem("embedded_glob_expanded", { pattern })),
    ],
  };
}

function rulesOf(
  command: RunnerCommand,
  isConfigured: boolean,
): Omit<TestRules, "preloads" | "firstFiles" | "isNative"> {
  const { runner, env } = command;
  const limit = (flag: string, usual: number): number => millisecondsIn(valuesOf(command, flag)[0]) ?? usual;

  if (runner === "mocha") {
    return {
      runner,
      hasGlobals: true,
      timeoutMs: isOn(command, "--no-timeout") ? 0 : limit("--timeout", DEFAULT_TIMEOUT_MS.mocha),
      forbidsOnly: isOn(command, "--forbid-only"),
      allowedLeaks: isOn(command, "--check-leaks")
        ? valuesOf(command, "--global").flatMap((list) => list.split(","))
        : undefined,
    };
  }

  const timeoutMs = limit("--test-timeout", DEFAULT_TIMEOUT_MS.test);
  if (runner !== "vitest") return { runner, timeoutMs, hasGlobals: runner === "jest" || runner === "any" };

  const isCi = Boolean(env.CI) && env.CI !== "false";
  return {
    runner,
    timeoutMs,
    hookTimeoutMs: limit("--hook-timeout", DEFAULT_TIMEOUT_MS.vitestHook),
    hasGlobals: isConfigured || isOn(command, "--globals"),
    forbidsOnly: command.flags.has("--allow-only")
      ? !isOn(command, "--allow-only")
      : isCi || isOn(command, "--no-allow-only"),
  };
}

function moduleRulesOf(
  { runner, flags }: RunnerCommand,
  isConfigured: boolean,
): Pick<TestRules, "requiresImports" | "refusesModulePackages"> {
  if (runner === "vitest" || runner === "any") return {};
  if (runner !== "jest" || flags.has("--experimental-vm-modules")) return { requiresImports: "typescript" };

  return { requiresImports: "always", refusesModulePackages: !isConfigured };
}

function absentFiles(volume: Volume): Set<string> {
  const list = `${ROOT}/${LEFT_OUT_LIST}`;
  const paths = volume.isFile(list) ? leftOutTests(volume.readText(list)).map((name) => `${ROOT}/${name}`) : [];

  return new Set(paths.filter((path) => !volume.isFile(path)));
}

function hasUnpairedReporters(command: RunnerCommand): boolean {
  const reporters = valuesOf(command, "--test-reporter").length;
  const destinations = valuesOf(command, "--test-reporter-destination").length;

  return reporters !== destinations && (reporters > 1 || destinations > 0);
}

/** Node fails rather than make them. */
function missingReportFolders(volume: Volume, command: RunnerCommand): string[] {
  return valuesOf(command, "--test-reporter-destination")
    .map((destination) => posix.dirname(destination))
    .filter((folder) => !volume.isFolder(posix.resolve(command.cwd, folder)));
}

function undeclaredCompilers(volume: Volume, { cwd }: RunnerCommand, preloads: string[]): string[] {
  const manifests = [findManifest(volume, cwd), findManifest(volume, ROOT)];
  const compilers = preloads.filter((name) => COMPILERS.test(name)).map(packageOf);

  return compilers.filter((name) => !manifests.some((manifest) => dependsOn(manifest, name)));
}

function globsLeftToNode(volume: Volume, { runner, cwd, patterns }: RunnerCommand): string[] {
  const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern) && !volume.stat(posix.resolve(cwd, pattern));
  return runner === "node" ? patterns.filter(isGlob) : [];
}

/** The first file that Jest could not load, as nothing is set up to compile it. */
function beyondPlainJest(volume: Volume, { runner, cwd, flags }: RunnerCommand, paths: string[]): string[] {
  const hasBabel = volume.list(cwd).some((name) => BABEL_CONFIG.test(name)) || findManifest(volume, cwd)?.fields.babel;
  if (runner !== "jest" || hasBabel) return [];

  const isBeyond = (path: string): boolean =>
    /\.[cm]?tsx?$/.test(path) || (!flags.has("--experimental-vm-modules") && /^import\s/m.test(volume.readText(path)));
  return paths.filter(isBeyond).slice(0, 1).map(inWorkspace);
}
