// The flags of each runner that the sandbox knows. One that is not listed as heeded gives a warning.

import type { Runner } from "../../bridge";

export interface Flags {
  aliases: Record<string, string>;
  /** Those that take the next word as their value. */
  valued: string[];
  /** Those that take every word up to the next flag. */
  listed?: string[];
  /** Those that are honoured, or that cannot change a verdict. */
  heeded: string[];
  /** Those that are heeded only with some values. */
  heededWith: Record<string, RegExp>;
}

const names = (list: string): string[] => list.split(/\s+/).map((name) => `--${name}`);

const NODE: Flags = {
  aliases: { "-r": "--require", "-c": "--check", "-C": "--conditions", "--experimental-loader": "--loader" },
  valued: names(`require import loader conditions env-file test-timeout test-concurrency test-name-pattern
    test-skip-pattern test-shard test-reporter test-reporter-destination`),
  heeded: names(`test require import conditions test-force-exit test-reporter-destination no-warnings no-deprecation
    disable-warning trace-warnings trace-deprecation enable-source-maps experimental-vm-modules`),
  heededWith: {
    "--test-timeout": /^\d+$/,
    "--test-concurrency": /^1$/,
    "--test-reporter": /^(spec|tap|dot|junit)$/,
    "--unhandled-rejections": /^(strict|throw)$/,
  },
};

const MOCHA: Flags = {
  aliases: {
    "-r": "--require",
    "-R": "--reporter",
    "-O": "--reporter-option",
    "-t": "--timeout",
    "-s": "--slow",
    "-g": "--grep",
    "-f": "--fgrep",
    "-u": "--ui",
    "-b": "--bail",
    "-c": "--color",
    "-C": "--no-color",
    "-j": "--jobs",
    "-n": "--node-option",
    "--colors": "--color",
    "--no-colors": "--no-color",
    "--exclude": "--ignore",
    "--globals": "--global",
    "--timeouts": "--timeout",
    "--no-timeouts": "--no-timeout",
    "--reporter-options": "--reporter-option",
  },
  valued: names(`require import loader file spec ignore extension config package reporter reporter-option timeout slow
    grep fgrep ui jobs node-option global retries watch-files watch-ignore`),
  heeded: names(`require import file spec ignore extension recursive no-timeout forbid-only forbid-pending check-leaks
    global bail exit fail-zero color no-color diff no-diff inline-diffs full-trace slow reporter-option watch-files
    watch-ignore`),
  heededWith: {
    "--timeout": /^[\d.]+(ms|s|m)?$/,
    "--reporter": /^(spec|dot|tap|list|min|json|nyan|progress|landing|xunit)$/,
    "--ui": /^bdd$/,
  },
};

const VITEST: Flags = {
  aliases: { "-c": "--config", "-t": "--test-name-pattern", "-r": "--root" },
  valued: names(`config root dir exclude project reporter output-file test-name-pattern test-timeout hook-timeout
    environment pool bail retry shard mode max-workers`),
  heeded: names(`run no-watch exclude globals allow-only no-allow-only bail pass-with-no-tests silent color no-color
    no-cache no-coverage no-file-parallelism max-workers output-file`),
  heededWith: {
    "--test-timeout": /^\d+$/,
    "--hook-timeout": /^\d+$/,
    "--watch": /^false$/,
    "--reporter": /^(default|verbose|dot|tree|tap|tap-flat|json|junit)$/,
    "--environment": /^node$/,
  },
};

const JEST: Flags = {
  aliases: { "-c": "--config", "-t": "--test-name-pattern", "-i": "--run-in-band", "-w": "--max-workers" },
  valued: names(
    "config root-dir env test-name-pattern test-path-pattern test-path-ignore-patterns test-timeout max-workers reporters shard",
  ),
  listed: names("test-path-ignore-patterns"),
  heeded:
    names(`ci test-path-ignore-patterns run-in-band max-workers bail force-exit pass-with-no-tests verbose silent colors no-cache
    no-coverage`),
  heededWith: { "--test-timeout": /^\d+$/, "--env": /^node$/, "--watch-all": /^false$/ },
};

export const FLAGS: Record<Runner, Flags> = {
  node: NODE,
  script: NODE,
  mocha: MOCHA,
  vitest: VITEST,
  jest: JEST,
  any: JEST,
};
