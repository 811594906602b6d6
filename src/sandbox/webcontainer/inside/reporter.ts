// Runs inside the container, as a reporter for `node --test`. It writes every test as one JSON document.

import type { TestEvent } from "node:test/reporters";
import { inspect } from "node:util";

export async function* report(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  const tests: object[] = [];
  const titles: string[] = [];

  for await (const { type, data } of events) {
    if (type === "test:start") titles.splice(data.nesting, Infinity, data.name);
    if (type === "test:stdout" || type === "test:stderr") process.stdout.write(data.message);
    if (type !== "test:pass" && type !== "test:fail") continue;

    const error = type === "test:fail" ? (data.details.error as Error & { failureType?: string }) : undefined;
    const isSuite = data.details.type === "suite";
    if (isSuite && error?.failureType === "subtestsFailed") continue;

    const status = data.skip || data.todo ? "skipped" : error ? "failed" : "passed";
    const name = [...titles.slice(0, data.nesting), data.name].join(" > ");
    tests.push({ name, file: data.file, line: data.line, status, isSuite, error: error && describe(error) });
  }

  yield JSON.stringify({ tests });
}

function describe(error: Error): object {
  const cause = typeof error.cause === "object" && error.cause ? error.cause : error;
  const { message, stack, expected, actual } = cause as Error & { expected?: unknown; actual?: unknown };

  return { message, stack, ...("expected" in cause && { expected: inspect(expected), actual: inspect(actual) }) };
}
