import { expect, test } from "vitest";
import { kindOf } from "./detect";
import { readWrittenScenario, writeForSharing } from "./written-scenario";

const KEY = "sk-abcdefghijklmnopqrstuvwxyz";
const share = (text: string, hides = true) => writeForSharing(readWrittenScenario(text), hides);

test("a file that was not edited is shared as it came, without a code fence", () => {
  const text = "# Mine\ntask:   Hi # short\n";
  expect(share(`\`\`\`yaml\n${text}\`\`\``).text.trim()).toBe(text.trim());
});

test("JSON is shared as YAML", () => {
  expect(share('{ "task": "Hi" }').text).toBe("task: Hi\n");
});

test("a secret is hidden in comments and values alike, under one name", () => {
  const text = `# password=Tr0ub4dor&3xyz\ntask: Use ${KEY} # or ${KEY}\n`;

  expect(share(text).text).toBe("# password=REDACTED_2\ntask: Use REDACTED_1 # or REDACTED_1\n");
  expect(share(text, false)).toMatchObject({ text, secrets: [KEY, "Tr0ub4dor&3xyz"] });
});

test("a private key over several lines of comment is hidden, and the file still reads", () => {
  const key = [
    "-----BEGIN PRIVATE KEY-----",
    "MIIEvQIBADANBgkqhkiG9w0B",
    "AQEFAASCBKcwggSj",
    "-----END PRIVATE KEY-----",
  ];
  const { text } = share(`${key.map((line) => `# ${line}\n`).join("")}task: Hi\n`);

  expect(text).not.toMatch(/MIIE|AQEF/);
  expect(readWrittenScenario(text).scenario).toEqual({ task: "Hi" });
});

test("what was edited out since the YAML was written is neither shared nor reported", () => {
  const yaml = `task: Hi\n# ${KEY}\nsystem: ${KEY}\n`;
  expect(writeForSharing({ scenario: { task: "Hi" }, yaml }, false)).toMatchObject({ text: "task: Hi\n", secrets: [] });
});

test.each(["{ task: Hi }", '"task": Hi', "  task: Hi\n  loop: react"])(
  "%j is shared in a form that imports",
  (text) => {
    expect(kindOf(share(text).text)).toBe("scenario");
  },
);
