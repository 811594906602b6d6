// Bundles the page's stores and its Worker, so that each simulated tab can run a copy of its own.

import { fileURLToPath } from "node:url";
import { build } from "vite";
import { yamlData } from "../../../../scripts/vite-yaml";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const INERT_SANDBOXES = `
  import { INERT } from "../runner/replay";
  export const sandboxesFor = () => ({ sandbox: INERT.sandbox, code: INERT.code });
  export function connectContainer() {}
`;

const isHeavy = (id, importer = "") =>
  /^(\.\/files|\.\/browser-models|jschardet|openai)$|\/llama\/|\/live\/(?!kind)|\/webcontainer\//.test(id) ||
  (id === "./model" && /\/(live|browser)\/kind\.ts$/.test(importer));

/** Sandboxes, live models and file formats are no part of what is simulated, and are most of the code. */
const withoutHeavyParts = {
  name: "without-heavy-parts",
  enforce: "pre",
  resolveId: (id, importer) => (isHeavy(id, importer) ? { id, external: true } : null),
  load: (id) => (id.endsWith("/worker/sandboxes.ts") ? INERT_SANDBOXES : null),
  transform: (code) => code.replace(/new URL\("[^"]+", import\.meta\.url\)/g, '""'),
};

/** Gives a function that runs the program with these globals in place of the real ones. */
async function programOf(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [withoutHeavyParts, yamlData()],
    build: { write: false, minify: false, lib: { entry: pathOf(entry), name: "program", formats: ["iife"] } },
  });

  let compiled;
  return (globals) => {
    compiled ??= new Function(
      ...Object.keys(globals),
      `${output[0].code}\nreturn typeof program === "object" && program;`,
    );
    return compiled(...Object.values(globals));
  };
}

export const runPage = await programOf("./page.fixture.ts");
export const runWorker = await programOf("../../../worker/main.ts");
