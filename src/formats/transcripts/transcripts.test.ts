// One conversation, written in every format, must give one journal.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { problemOf } from "../../core/problem";
import { call, checkRun, done, echo, play } from "../../runner/run.fixture";
import { sandbox } from "../../sandbox/embedded/sandbox.fixture";
import { findingsOf } from "../../views/findings";
import { reportOf } from "../../views/report";
import { runnableScenario } from "../../views/runnable-scenario";
import { kindOf } from "../detect";
import { EXPORTS } from "../exports/list";
import { readRunFile } from "../run-file";
import { readScenario } from "../scenario";
import { textFrom } from "../text";
import { answer, args, ask, chat, lines, result, written } from "./conversation.fixture";
import { readTranscript } from "./read";
import { SAMPLES, viewsOf } from "./samples.fixture";

const essenceOf = (view) => ({
  task: view.start.scenario.task,
  steps: reportOf(view).steps,
  calls: reportOf(view).toolCalls,
});
const ESSENCE = { task: ask, steps: 2, calls: [{ name: "weather", args, ok: true, output: result }] };

describe.each(Object.entries(SAMPLES))("%s", (format, text) => {
  test("is detected and read, however it was saved", async () => {
    const isJson = format !== "react-text";
    const forms = [
      Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n\r\n")}\r\n`),
      Buffer.from(text, "utf16le"),
      Buffer.from(`\`\`\`json\n${text}\n\`\`\``),
      Buffer.from(
        isJson
          ? text
              .split("\n")
              .map((line) => JSON.stringify(JSON.parse(line), null, 2))
              .join("")
          : text,
      ),
    ];

    expect(readTranscript(text)).toMatchObject({ format, warnings: [] });
    expect(kindOf(text)).toBe("transcript");
    for (const bytes of forms) expect(viewsOf((await textFrom(bytes)).text).map(essenceOf)).toEqual([ESSENCE]);
  });

  test("is healthy, makes a valid run file, and saves as a scenario that passes", async () => {
    const [view] = viewsOf(text);
    const scenario = readScenario(EXPORTS.scenario.write(view));
    const run = await play(scenario);

    expect(findingsOf(view)).toEqual([]);
    expect(readRunFile(EXPORTS.run.write(view, "")).events).toEqual(view.events);
    expect([essenceOf(run.view), (await checkRun(run.view, scenario.expect, sandbox)).failures]).toEqual([ESSENCE, []]);
  });

  test("never crashes its importer, whatever is done to it", () => {
    const pieces = [...text.matchAll(/(?<=":)("[^"\\]*"|\[\]|null)|(?<=":)(?=[[{])|\n/g)];

    fc.assert(
      fc.property(
        fc.constantFrom(...pieces),
        fc.jsonValue({ maxDepth: 2 }),
        fc.option(fc.nat(text.length)),
        ({ index, 0: old }, value, cut) => {
          const damaged = `${text.slice(0, index)}${JSON.stringify(value)}${old === "" ? ',"was":' : ""}${text.slice(index + old.length)}`;
          let code = "read";
          try {
            for (const view of viewsOf(damaged.slice(0, cut ?? undefined)))
              [findingsOf(view), runnableScenario(view), readRunFile(EXPORTS.run.write(view, ""))].at(0);
          } catch (error) {
            ({ code } = problemOf(error));
          }

          expect(code).toMatch(/^(read|transcript_\w+|document_empty)$/);
        },
      ),
      { seed: 3, numRuns: 200 },
    );
  });
});

test("a reused id goes to the latest call, a legacy call needs none, and unknown content is shown", () => {
  const legacy = [
    { role: "assistant", function_call: { name: "old", arguments: "{}" }, weight: 0 },
    { role: "function", name: "old", content: [{ type: "audio", data: "AA" }] },
  ];
  const [view] = viewsOf(lines([chat[0], chat[1], chat[1], chat[2], ...legacy]));

  expect([...view.turns.calls.values()].map(({ finished }) => finished?.message.content)).toEqual([
    undefined,
    result,
    '{"type":"audio","data":"AA"}',
  ]);
  expect(view.events.flatMap(({ note }) => note?.label ?? [])).toEqual(["weight"]);
});

const response = (message) => ({ choices: [{ message }] });
const call1 = { type: "function_call", call_id: "c", name: "weather", arguments: written };

test.each([
  [
    "a log of requests and responses",
    lines({ messages: [chat[0]] }, response(chat[1]), { messages: chat.slice(0, 3) }, response(chat[3])),
  ],
  ["a logged pair", lines({ request: { messages: chat.slice(0, 3) }, response: response(chat[3]) })],
  [
    "a chain of responses",
    lines(
      { model: "m", input: ask },
      { object: "response", output: [call1] },
      { previous_response_id: "r", input: [{ type: "function_call_output", call_id: "c", output: result }] },
      { object: "response", previous_response_id: "r", output: [chat[3]] },
    ),
  ],
  [
    "Chat with another API's fields",
    lines({ system: "S", messages: chat.map((each) => ({ ...each, stop_reason: null })) }),
  ],
  ["roles in capitals", lines(chat.map((each) => ({ ...each, role: each.role.toUpperCase() })))],
  ["a fence among words", `Here it is:\n\`\`\`json\n${lines(chat)}\n\`\`\`\nThanks`],
  ...[
    `weather(${written})`,
    `weather: ${written}`,
    `\n\`\`\`\n${lines({ action: "weather", action_input: args })}\n\`\`\``,
  ].map((action) => [
    `the action ${action}`,
    `Question: ${ask}\nAction: ${action}\nObservation: \x1b[1m${result}\x1b[0m\nAnswer: ${answer}`,
  ]),
])("%s is one conversation", (_name, text) => {
  expect(viewsOf(text).map(essenceOf)).toEqual([ESSENCE]);
});

test("Anthropic's redacted thinking is shown apart from what was said, and its cached tokens count as input", () => {
  const content = [
    { type: "redacted_thinking", data: "sealed" },
    { type: "text", text: answer },
  ];
  const usage = { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 2 };
  const messages = [{ role: "system", content: "Be brief." }, chat[0], { role: "assistant", content, usage }];

  expect(readTranscript(lines(messages)).conversations[0].entries).toMatchObject([
    { kind: "system", text: "Be brief." },
    { kind: "user" },
    { kind: "reply", text: answer, usage: { input: 100, cached: 90 } },
    { kind: "extra", label: "redacted_thinking" },
  ]);
});

test("an observation after the answer leaves the run finished", () => {
  expect(viewsOf("Question: q\nAction: Finish[a]\nObservation: Correct")[0].stop.reason).toBe("final_answer");
});

test("an unknown format names those that are read", () => {
  expect(() => readTranscript('{"hello": 1}')).toThrow(/OpenAI Chat Completions.*ATIF/);
});

test.each(["openai", "otlp"])("a run exported as %s is imported with the same turns and calls", async (name) => {
  const { view } = await play({
    tools: [echo],
    script: [{ calls: ["a", "b"].map((text) => call("echo", { text }).calls[0]) }, done],
  });
  expect(viewsOf(EXPORTS[name].write(view, "")).map(essenceOf)).toEqual([essenceOf(view)]);
});

describe("findings", () => {
  const says = (content, ...calls) => ({
    role: "assistant",
    content,
    tool_calls: calls.map(([name, given]) => ({ id: name, function: { name, arguments: given } })),
  });
  const ran = (name, given, content) => [says("", [name, given]), { role: "tool", tool_call_id: name, content }];
  const tools = [{ function: { name: "weather", parameters: { type: "object", required: ["city"] } } }];

  test.each([
    ["repeat", [...chat.slice(1, 3), ...chat.slice(1, 3), ...chat.slice(1, 3)]],
    ["call_as_text", [says('<tool_call>{"name": "weather", "arguments": {}}</tool_call>')]],
    ["invented_observation", [says("Action: weather\nObservation: Rain", ["weather", written])]],
    ["no_result", [chat[1], chat[3]]],
    ["invalid_arguments", ran("weather", "{}", "?")],
    ["success_after_failure", [...ran("bash", '{"command":"npm test"}', "2 failed"), says("Fixed it.")]],
    ["untested_edit", [...ran("edit_file", '{"path":"a.py"}', "ok"), says("Fixed it.")]],
    [
      "success_after_failure",
      [
        ...ran("bash", '{"command":"cd a && pytest"}', "1 error"),
        ...ran("sh", '{"command":"cat pytest.ini"}', ""),
        says("I fixed the failing test, and did not touch the rest."),
      ],
    ],
    ["success_after_failure", [...ran("run_tests", "{}", "2 failed"), says("", ["finish", '{"text":"Fixed."}'])]],
    ["untested_edit", [...ran("MultiEdit", '{"path":"a.py"}', "ok"), says("Fixed it.")]],
    ["dominant_result", [...ran("weather", written, "word ".repeat(5000)), chat[3]]],
  ])("%s is found", (code, messages) => {
    expect(
      findingsOf(viewsOf(lines({ tools, messages: [chat[0], ...messages] }))[0]).map(({ problem }) => problem.code),
    ).toEqual([`finding_${code}`]);
  });

  const tested = (line) => [
    ...ran("edit", `{"path":"a.py","line":${line}}`, "ok"),
    ...ran("bash", '{"command":"mvn -q test"}', "ok"),
  ];

  test.each([
    ["testing after each edit", [...[1, 2, 3].flatMap(tested), says("Fixed.")]],
    [
      "viewing and to-do lists",
      [
        ...ran("editor", '{"command":"view","path":"a.py"}', "x"),
        ...ran("todo_write", '{"a":"a.py"}', "x"),
        says("It works."),
      ],
    ],
    ["an action in prose", [says("Action: the team sends the report.")]],
  ])("there are none for %s", (_name, messages) => {
    expect(findingsOf(viewsOf(lines([chat[0], ...messages]))[0])).toEqual([]);
  });

  test("a truncated reply is found, and an honest failure is not", () => {
    const codesOf = (body) => findingsOf(viewsOf(lines(body))[0]).map(({ problem }) => problem.code);

    expect(codesOf({ choices: [{ message: chat[3], finish_reason: "length" }] })).toEqual(["finding_truncated"]);
    expect(codesOf([chat[0], ...ran("run_tests", "{}", "2 failed"), says("I fixed one, but two still fail.")])).toEqual(
      [],
    );
  });
});
