// `loopglass list`: the bundled scenarios.

import type { Command } from "commander";
import { DEFAULT_LOOP } from "../../core/settings";
import { BUNDLED_NAMES, loadBundled } from "../../scenarios/list";
import { print, printJson, table } from "../terminal";

export function addList(program: Command): void {
  program.command("list").description("list the bundled scenarios").option("--json", "print JSON").action(list);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const rows = await Promise.all(
    BUNDLED_NAMES.map(async (name) => {
      const { title = name, loop = DEFAULT_LOOP } = (await loadBundled(name)) ?? {};
      return { name, title, loop };
    }),
  );

  if (json) printJson(rows);
  else print(table(rows.map(({ name, loop, title }) => [name, loop, title])));
}
