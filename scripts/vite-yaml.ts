// Lets code import a YAML file as data.

import type { Plugin } from "vite";
import { parse } from "yaml";

export function yamlData(): Plugin {
  return {
    name: "yaml-data",
    transform: (text, id) =>
      id.endsWith(".yaml")
        ? { code: `export default ${JSON.stringify(parse(text))};`, map: null, moduleType: "js" }
        : null,
  };
}
