// A temporary folder with the shop's files, in which Loopglass and an agent are run as a user would run them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base } from "vitest";
import { parse } from "yaml";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const LOOPGLASS = [process.execPath, here("../dist/cli/main.js")];
export const PYTHON = here(".venv/bin/python");
export const KEY = "sk-made-up-for-the-frameworks-suite";

/** Nothing is inherited, so no real key, proxy or tracing account can reach a framework. */
const ENVIRONMENT = {
  NO_COLOR: "1",
  OPENAI_API_KEY: KEY,
  ANTHROPIC_API_KEY: KEY,
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  NODE_OPTIONS: `--import=${new URL("guard/loopback.js", import.meta.url)}`,
  PYTHONPATH: here("guard"),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUTF8: "1",
};

export const node = (agent, ...args) => [process.execPath, here(`dist/${agent}.js`), ...args];
export const python = (file, ...args) => [PYTHON, here(file), ...args];
export const scenario = (name) => parse(readFileSync(here(`scenarios/${name}.yaml`), "utf8"));

export class Workspace {
  #folder = mkdtempSync(join(tmpdir(), "loopglass-frameworks-"));
  #children = [];
  #scenarios = 0;

  constructor() {
    cpSync(here("shop"), this.#folder, { recursive: true });
  }

  read(name) {
    return readFileSync(join(this.#folder, name), "utf8");
  }

  write(name, text) {
    writeFileSync(join(this.#folder, name), text);
  }

  replace(name, old, fresh) {
    this.write(name, this.read(name).replace(old, fresh));
  }

  /** Resolves to `{ status, stdout, stderr }`. */
  run(command, variables) {
    return this.#start(command, variables).ended;
  }

  /** `source` is a scenario, or the name of a run file in this folder. */
  mock(source, command, ...flags) {
    return this.run([...LOOPGLASS, "mock", this.#fileOf(source), "--port", "0", ...flags, "--", ...command]);
  }

  /** Records the command into run.json. The upstream serves the scenario, and is gone afterwards. */
  record(source, command) {
    return this.withUpstream(source, (url) =>
      this.run([...LOOPGLASS, "record", "--upstream", url, "--out", "run.json", "--port", "0", "--", ...command]),
    );
  }

  /** Calls `work` with the address of a second mock, and adds how that one ended to its result. */
  async withUpstream(source, work) {
    const { child, output, ended } = this.#start([...LOOPGLASS, "mock", this.#fileOf(source), "--port", "0"]);
    const url = await new Promise((resolve, reject) => {
      child.stdout.on("data", () => output.stdout.includes("Ctrl+C") && resolve(/http\S+\/v1/.exec(output.stdout)[0]));
      ended.then(({ stderr }) => reject(new Error(`The upstream did not start. ${stderr}`)), reject);
    });

    const result = await work(url);
    child.kill("SIGINT");
    return { ...result, upstream: await ended };
  }

  async inspect(name) {
    const { status, stdout, stderr } = await this.run([...LOOPGLASS, "inspect", name, "--json"]);
    if (status !== 0) throw new Error(stderr);

    return JSON.parse(stdout);
  }

  remove() {
    for (const child of this.#children) child.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #fileOf(source) {
    if (typeof source === "string") return source;

    const name = `scenario-${++this.#scenarios}.json`;
    this.write(name, JSON.stringify(source));
    return name;
  }

  #start([program, ...args], variables) {
    const env = { ...ENVIRONMENT, ...variables };
    const child = spawn(program, args, { cwd: this.#folder, env, stdio: ["ignore", "pipe", "pipe"] });
    this.#children.push(child);

    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output))
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));

    return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
  }
}

export const test = base.extend({
  async workspace({}, use) {
    const workspace = new Workspace();
    await use(workspace);
    workspace.remove();
  },
});
