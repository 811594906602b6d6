// The loops and tools that this version has. The page knows them only from what the Worker declares.

import { DEFAULT_LOOP } from "../../core/settings";
import type { BuiltIns } from "../../worker/workbench";
import { useTerms, useWords } from "../i18n/terms";
import { fetchedOnce } from "./fetched-once";
import { worker } from "./worker";

export const useBuiltIns = fetchedOnce(() => worker.ask((it) => it.builtIns()));

/** Nothing until the Worker has answered, or for a run from elsewhere whose loop is unknown here. */
export function useLoop(name = DEFAULT_LOOP): BuiltIns["loops"][number] | undefined {
  return useBuiltIns()?.loops.find((loop) => loop.name === name);
}

/** Gives a function from a loop's name to its title. A loop that is unknown, or not yet loaded, goes by its name. */
export function useLoopTitles(): (name: string) => string {
  const terms = useTerms();
  const words = useWords();
  const loops = useBuiltIns()?.loops;

  return (name) => words(loops?.find((loop) => loop.name === name)?.title ?? terms.named(name));
}

/** For a list to choose from. It holds the chosen loop even if that is unknown. */
export function useLoopOptions(chosen?: string): { value: string; label: string }[] {
  const titleOf = useLoopTitles();
  const names = useBuiltIns()?.loops.map(({ name }) => name) ?? [];

  return [...new Set(names.concat(chosen ?? []))].map((value) => ({ value, label: titleOf(value) }));
}
