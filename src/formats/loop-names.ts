// Checks the names that loops declare, where a scenario or an experiment uses them.

import type { Scenario } from "../core/scenario";
import { CONSULTED, scriptPartOf } from "../core/script-parts";
import { LOOPS } from "../loops/list";
import type { Mistake } from "./document";
import type { Path } from "./yaml";

/** Any loop's prompt or purpose will do, so that a scenario stays valid when it is tried under another loop. */
export function loopNameMistakes(
  { loop, code, prompts = {}, replies = {} }: Pick<Scenario, "loop" | "code" | "prompts" | "replies">,
  base: Path = [],
): Mistake[] {
  const loops = Object.values(LOOPS);
  const promptNames = loops.flatMap((each) => Object.keys(each.prompts));
  const purposes = loops
    .flatMap((each) => each.purposes.map(({ purpose }) => purpose))
    .filter((purpose) => scriptPartOf(purpose) === "replies")
    .concat(CONSULTED);

  const check = (path: Path, name: string, valid: string[]): Mistake[] =>
    valid.includes(name) ? [] : [{ path: [...base, ...path], name, valid: [...new Set(valid)] }];

  return [
    ...(loop === undefined ? [] : check(["loop"], loop, Object.keys(LOOPS))),
    ...(loop === undefined && code !== undefined
      ? [{ path: [...base, "code"], reason: "add `loop: custom` to run it" }]
      : []),
    ...Object.keys(prompts).flatMap((name) => check(["prompts", name], name, promptNames)),
    ...Object.keys(replies).flatMap((path): Mistake[] => {
      const purpose = path.slice(path.lastIndexOf("/") + 1);
      const reason = `no loop reads replies for "${purpose}". Script turns under script, lanes, planner, reflections or summaries`;

      return purposes.includes(purpose) ? [] : [{ path: [...base, "replies", path], reason }];
    }),
  ];
}
