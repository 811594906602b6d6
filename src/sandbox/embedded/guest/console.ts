// The part of `console` that is the same in a program and in a user's loop.

type Print = (...values: unknown[]) => void;

export function basicConsole(log: Print, error: Print): object {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();

  return {
    log,
    info: log,
    debug: log,
    table: log,
    error,
    warn: error,
    trace: error,
    time: (label = "default") => void starts.set(label, Date.now()),
    timeEnd: (label = "default") => log(`${label}: ${Date.now() - (starts.get(label) ?? NaN)}ms`),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  };
}
