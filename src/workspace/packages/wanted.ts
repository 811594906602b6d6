// Works out from a project's own files which packages it may load, and from which of its folders.

import type { FileContent } from "../../core/files";
import { asObject, asText, type JsonObject } from "../../core/json";
import { isTestFile } from "../test-files";
import { fieldsIn, namesUnder } from "./contents";
import { folderOf } from "./disk";
import { importsIn, isScript, namesIn } from "./imports";
import { isNeverLoaded, isTool, isToolSettings } from "./toolchain";

const SIDE_FOLDER = /(^|\/)(scripts|tools|bench(marks?)?|perf|examples?|demos?|docs?|website|\.[^/]+)\//;
const RUNNER_SETTINGS = /(^|\/)(\.mocharc\.\w+|mocha\.opts)$/;
const TYPESCRIPT_SETTINGS = /(^|\/)[jt]sconfig[\w.-]*\.json$/;
const BASE_SETTINGS = /"extends"\s*:\s*("[^"]*"|\[[^\]]*\])/;
const PRELOAD = /(?:^|\s)(?:-r|--require|--import|--file)[ =]+(\S+)/g;

export interface Want {
  name: string;
  /** The project's folder that it is looked for from. */
  folder: string;
  /** Neither the tests nor the code that they test name it, but an agent may go on to import it. */
  isSpare: boolean;
}

export function wantedBy(files: Record<string, FileContent>): Want[] {
  const texts = Object.entries(files).map(([path, content]) => [path, asText(content)] as const);
  const scripts = texts.filter(([path]) => isScript(path) && !isToolSettings(path));
  const isQuoted = (name: string): boolean =>
    scripts.some(([, text]) => text.includes(`"${name}"`) || text.includes(`'${name}'`));

  const wants = texts.flatMap(([path, text]): Want[] => {
    const from = (names: string[], isSpare: boolean): Want[] =>
      [...new Set(names)].map((name) => ({ name, folder: folderOf(path), isSpare }));

    if (RUNNER_SETTINGS.test(path)) return from(withoutTools(namesIn(text)), false);
    if (TYPESCRIPT_SETTINGS.test(path)) return from(namesIn(BASE_SETTINGS.exec(text)?.[1] ?? ""), false);
    if (isScript(path) && !isToolSettings(path))
      return from(importsIn(text), SIDE_FOLDER.test(path) && !isTestFile(path));
    if (!/(^|\/)package\.json$/.test(path)) return [];

    const manifest = fieldsIn(text);
    const forRunning = namesUnder(manifest, "dependencies", "optionalDependencies", "peerDependencies");
    // A quoted name may reach `require` by way of a variable.
    const forTesting = namesUnder(manifest, "devDependencies").filter(isQuoted);
    return [...from(namedBySettings(manifest), false), ...from([...forRunning, ...forTesting], true)];
  });

  return wants.filter(({ name, isSpare }) => !isNeverLoaded(name) && !(isSpare && isTool(name)));
}

/** What a runner is told to load first, and what a `#name` stands for. */
function namedBySettings({ scripts, mocha = {}, imports = {} }: JsonObject): string[] {
  const commands = Object.values(asObject(scripts)).map(asText).join("\n");
  const preloads = Array.from(commands.matchAll(PRELOAD), ([, specifier]) => specifier);

  return withoutTools(namesIn([...preloads, JSON.stringify([mocha, imports])].join(" ")));
}

function withoutTools(names: string[]): string[] {
  return names.filter((name) => !isTool(name));
}
