// Runs a Jinja template within limits on what it may build, since a Worker that runs out of memory takes its tab with it.

import { Environment, Interpreter, Template } from "@huggingface/jinja";

const MOST_ITEMS = 100_000;
const MOST_CHARACTERS = 8_000_000;

type Evaluate = Interpreter["evaluate"];

class BoundedInterpreter extends Interpreter {
  override evaluate(...args: Parameters<Evaluate>): ReturnType<Evaluate> {
    const result = super.evaluate(...args);
    const { value } = result as { value: unknown };

    if (Array.isArray(value)) checkSize(value.length, MOST_ITEMS);
    if (typeof value === "string") checkSize(value.length, MOST_CHARACTERS);
    return result;
  }
}

function checkSize(size: number, most: number): void {
  if (size > most) throw new RangeError(`length > ${most}`);
}

/** The library gives its own only to an interpreter of its own making. */
const GLOBALS = {
  true: true,
  false: false,
  none: null,
  True: true,
  False: false,
  None: null,

  raise_exception(message: string): never {
    throw new Error(message);
  },

  range(first: number, second?: number, step = 1): number[] {
    const [start, stop] = second === undefined ? [0, first] : [first, second];
    const length = Math.ceil((stop - start) / step);
    checkSize(length, MOST_ITEMS);

    return Array.from({ length }, (_, index) => start + index * step);
  },

  strftime_now: (format: string): string => new Template("{{ strftime_now(format) }}").render({ format }),
};

export function renderJinja(source: string, variables: Record<string, unknown>): string {
  const environment = new Environment();
  for (const [name, value] of Object.entries({ ...GLOBALS, ...variables })) environment.set(name, value);

  return String(new BoundedInterpreter(environment).run(new Template(source).parsed).value);
}
