// The built command line, and the examples in the docs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import OpenAI from "openai";
import { loopglass, start } from "./support/cli";
import { modelServer, says } from "./support/model";
import { expect, test } from "./support/test";

test("every bundled scenario is listed, and the docs' example passes with a JUnit report", async () => {
  const report = test.info().outputPath("junit.xml");
  const example = readFileSync("docs/examples/sum.yaml", "utf8");

  expect(JSON.parse((await loopglass("list", "--json")).stdout)).toContainEqual({
    name: "cart-total",
    title: "Fix the cart total",
    loop: "harness",
  });
  expect(await loopglass("check", "docs/examples/sum.yaml", "weather", "npm-package", "--junit", report)).toMatchObject(
    { code: 1, stdout: expect.stringContaining("2 of 3 passed.") },
  );
  expect(readFileSync(report, "utf8")).toContain('tests="3" failures="1"');
  expect(readFileSync("docs/scenarios.md", "utf8")).toContain(example);
});

test("with no terminal, a run that needs the user stops as waiting", async () => {
  const path = test.info().outputPath("ask.yaml");
  writeFileSync(
    path,
    "task: Hi\ntools: [ask_user]\nscript: [{ calls: [{ tool: ask_user, args: { question: Why? } }] }]",
  );
  const { code, stdout } = await loopglass("run", path, "--json");

  expect([code, JSON.parse(stdout).stopReason]).toEqual([1, "user_input_required"]);
});

test("a misspelt command is bad input, with no stack trace", async () => {
  expect(await loopglass("rnu")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: (?![^]*\n\s+at )/),
  });
});

test("mock serves a script to the stock SDK, on both APIs, streaming or not", async () => {
  const server = spawn(process.execPath, ["dist/cli/main.js", "mock", "weather", "--port", "0"]);
  try {
    const client = new OpenAI({
      apiKey: "none",
      baseURL: String(await once(server.stdout, "data")).match(/http\S+/)[0],
    });
    const chat = { model: "m", messages: [{ role: "user", content: "Hi" }] };

    for (const { choices } of [
      await client.chat.completions.create(chat),
      await client.chat.completions.stream(chat).finalChatCompletion(),
    ]) {
      expect(choices[0].message.tool_calls[1].function).toMatchObject({
        name: "get_weather",
        arguments: '{"city":"Paris"}',
      });
    }

    const first = await client.responses.stream({ model: "m", input: "Hi" }).finalResponse();
    const input = first.output
      .filter(({ call_id }) => call_id)
      .map(({ call_id }) => ({ type: "function_call_output", call_id, output: "" }));

    expect(
      (await client.responses.create({ model: "m", previous_response_id: first.id, input })).output_text,
    ).toContain("Beijing is warmer");
    await expect(client.responses.create({ model: "m", previous_response_id: first.id, input: [] })).rejects.toThrow(
      /400/,
    );
    await expect(client.responses.create({ model: "m", previous_response_id: "unknown", input })).rejects.toThrow(
      /400/,
    );
  } finally {
    server.kill();
  }
});

test("--api anthropic sends Anthropic's key alone, and --idle-seconds reaches the connection", async () => {
  const { url, requests } = await modelServer(() => says("Showers."));
  const out = test.info().outputPath("run.json");
  const flags = ["--base-url", url, "--model", "m", "--api", "anthropic", "--idle-seconds", "200", "--out", out];
  const env = { ...process.env, OPENAI_API_KEY: "key-one", ANTHROPIC_API_KEY: "key-two" };
  const { stdout } = await start(["run", "weather", "--json", ...flags], { env }).ended;

  expect(JSON.parse(stdout).answer).toBe("Showers.");
  expect(requests.map(({ headers }) => [headers["x-api-key"], headers.authorization])).toEqual([
    ["key-two", undefined],
  ]);
  expect(readFileSync(out, "utf8")).toMatch(/"idleSeconds": ?200/);
  expect(readFileSync(out, "utf8")).not.toContain("key-two");
});

test("a loop in a file of its own runs and replays", async () => {
  const [code, out] = ["loop.ts", "own.run.json"].map((name) => test.info().outputPath(name));
  const template = readFileSync("src/loops/custom/templates/react.js", "utf8");

  writeFileSync(code, `\uFEFF${template.replaceAll("\n", "\r\n")}`);
  expect(await loopglass("run", "weather", "--code", code, "--out", out)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("75.2"),
  });
  expect((await loopglass("replay", out)).code).toBe(0);
});
