// Results of `check` as JUnit XML, which CI systems show.

export interface CheckResult {
  name: string;
  seconds: number;
  failures: string[];
}

export function junitXml(results: CheckResult[]): string {
  const failed = results.filter(({ failures }) => failures.length > 0).length;
  const cases = results.map(({ name, seconds, failures }) => {
    const body =
      failures.length > 0
        ? `<failure message="${escape(failures[0] ?? "")}">${escape(failures.join("\n"))}</failure>`
        : "";
    return `    <testcase classname="loopglass" name="${escape(name)}" time="${seconds.toFixed(3)}">${body}</testcase>`;
  });

  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="loopglass" tests="${results.length}" failures="${failed}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

/** XML has no way to write most control characters. */
function escape(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
