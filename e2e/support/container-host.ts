// A stand-in for the service behind @webcontainer/api: a temporary folder and real Node processes, on loopback.
// It is as awkward as the real one: installs are slow, output is a terminal's and never closes, errors lose their codes.

import { spawn } from "node:child_process";
import * as fs from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listening } from "./model";

const INSTALL_MS = 700;

/** The client has an older Comlink, which numbers the kinds of message that today's names. */
const KINDS = { GET: 0, SET: 1, APPLY: 2, CONSTRUCT: 3, ENDPOINT: 4, RELEASE: 5, RAW: 0, HANDLER: 3 };
const COMLINK = (await fs.readFile("node_modules/comlink/dist/esm/comlink.mjs", "utf8")).replace(
  /"([A-Z]+)"/g,
  (whole, name) => KINDS[name] ?? whole,
);

const PAGE = `<script type="module">
  import { expose, proxy } from "/comlink.js";

  async function call(name, ...args) {
    const { value, error } = await (await fetch("/call", { method: "POST", body: JSON.stringify([name, ...args]) })).json();
    if (error) throw new Error(error);
    return value;
  }

  const files = {
    ...Object.fromEntries(["rm", "mkdir", "readdir"].map((name) => [name, (...args) => call(name, ...args)])),
    writeFile: (path, data) => call("writeFile", path, [...(typeof data === "string" ? new TextEncoder().encode(data) : data)]),
    async readFile(path, encoding) {
      const bytes = new Uint8Array(await call("readFile", path));
      return encoding ? new TextDecoder().decode(bytes) : bytes;
    },
  };

  async function run(options, _stdout, _stderr, output) {
    const id = await call("start", options);
    const onExit = call("wait", id).then(({ text, status }) => {
      // The last of the output comes after the exit.
      setTimeout(() => output(new TextEncoder().encode(text)), 10);
      return status;
    });
    return proxy({ onExit, kill: () => call("kill", id) });
  }

  const container = { fs: () => proxy(files), previewScript() {}, runtimeInfo: () => call("info"), run };
  const { port1, port2 } = new MessageChannel();
  expose({ build: () => call("boot").then(() => proxy(container)) }, port1);
  parent.postMessage({ type: "init" }, "*", [port2]);
</script>`;

export async function containerHost(context, { hasNodeTest = true, boots = true } = {}) {
  const root = await fs.realpath(await fs.mkdtemp(join(tmpdir(), "loopglass-container-")));
  const inside = (path) => join(root, join("/", path));
  const processes = [];
  const commands = [];

  /** Packages come from this checkout, so nothing is fetched. */
  async function install() {
    await sleep(INSTALL_MS);
    const { dependencies, devDependencies } = JSON.parse(await fs.readFile(inside("package.json"), "utf8"));
    await fs.mkdir(inside("node_modules"), { recursive: true });

    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      if (!(await fs.stat(resolve("node_modules", name)).catch(() => false)))
        return { text: `npm error 404 ${name}\r\n`, status: 1 };
      await fs.symlink(resolve("node_modules", name), inside(`node_modules/${name}`)).catch(() => {});
    }

    await fs.writeFile(inside("package-lock.json"), "{}");
    return { text: "\x1b[1G⠙\radded packages\r\n", status: 0 };
  }

  function start({ command, args, cwd, env }) {
    commands.push([command, ...args].join(" "));
    if (command === "npm" && args[0] === "install") return { done: install() };
    if (!hasNodeTest && args.includes("--test")) return { done: { text: "node: bad option: --test\r\n", status: 9 } };

    const PATH = [resolve("node_modules/.bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
    const child = spawn(command === "jsh" ? "sh" : command, args, {
      cwd: inside(cwd ?? ""),
      env: { PATH, HOME: tmpdir(), npm_config_update_notifier: "false", npm_config_offline: "true", ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });

    let text = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (chunk) => (text += chunk));
    const done = new Promise((finish) =>
      child.on("close", (status) =>
        finish({ text: `\x1b[32m${text.replaceAll("\n", "\r\n")}\x1b[0m`, status: status ?? 143 }),
      ),
    );

    return { child, done };
  }

  const isAlive = ({ child }) => child?.exitCode === null && child.signalCode === null;
  const kill = (each) => isAlive(each) && process.kill(-each.child.pid, "SIGKILL");

  const calls = {
    boot: () => boots || Promise.reject(new Error("The service is unavailable.")),
    info: () => ({ path: "/bin", cwd: root }),
    rm: (path, options) => fs.rm(inside(path), options),
    mkdir: (path, options) => fs.mkdir(inside(path), options),
    writeFile: (path, bytes) => fs.writeFile(inside(path), Buffer.from(bytes)),
    readFile: async (path) => [...(await fs.readFile(inside(path)))],
    readdir: async (path) =>
      (await fs.readdir(inside(path), { withFileTypes: true })).map((entry) => ({
        name: entry.name,
        "Symbol(type)": entry.isFile() ? 1 : 2,
      })),
    start: (options) => processes.push(start(options)) - 1,
    wait: (id) => processes[id].done,
    kill: (id) => kill(processes[id]),
  };

  const server = createServer(async (request, response) => {
    response
      .setHeader("Cross-Origin-Embedder-Policy", "require-corp")
      .setHeader("Cross-Origin-Resource-Policy", "cross-origin");
    if (request.url.startsWith("/headless")) return response.setHeader("content-type", "text/html").end(PAGE);
    if (request.url !== "/call") return response.setHeader("content-type", "text/javascript").end(COMLINK);

    const [name, ...args] = await json(request);
    const outcome = await Promise.resolve(calls[name](...args)).then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    );
    response.end(JSON.stringify(outcome));
  });

  await context.addInitScript((url) => (globalThis.WEBCONTAINER_API_IFRAME_URL = url), await listening(server));

  return {
    commands,
    running: () => processes.filter(isAlive).length,
    async close() {
      processes.forEach(kill);
      server.close().closeAllConnections();
      await fs.rm(root, { recursive: true, force: true });
    },
  };
}
