import { describe, expect, test } from "vitest";
import { begin, call, done, outcomeOf, play, resume, servicesFor } from "../../runner/run.fixture";
import { openRun } from "../../runner/session";
import { createEmbeddedSandbox } from "../../sandbox/embedded/sandbox";
import { expectReplays, logsOf, own, says } from "./code.fixture";

const brief = { limits: { toolTimeoutMs: 400 } };

async function failureOf(scenario) {
  const run = await play(scenario);
  expect(run.stopReason).toBe("code_error");
  await expectReplays(run);

  return run.problem;
}

describe("a mistake gives its line", () => {
  test.each([
    ["missing();", /missing is not defined/],
    ["const = 1;", /SyntaxError/],
    ["let a; let a;", /SyntaxError.*a/],
    ["/(/.test(task);", /SyntaxError/],
    ['await ask("a"); null.b;', /TypeError/],
    ['throw new RangeError("Too far.");', /RangeError: Too far\./],
    ['JSON.parse("{");', /SyntaxError/],
    ["setTimeout(() => missing()); await new Promise(() => {});", /missing/],
    ['(async () => missing())(); await ask("a");', /missing/],
    ['await fetch("http://127.0.0.1:1/");', /cannot reach the network/],
    ['await import("node:fs");', /Cannot import "node:fs"/],
    ['require("node:fs");', /require|Cannot import/],
    ["(function down() { down(); })();", /call stack/],
    ["await model([]);", /needs an object/],
    ['await model({ messages: [{ role: "user", content: task }], temperature: 0 });', /not temperature/],
    ['await model({ messages: [{ role: "user", content: { a: 1 } }] });', /message 1 is not text/],
    ['await ask(JSON.stringify(tools.call("echo")));', /await is missing/],
    ['await ask(`Result: ${tools.call("echo")}`);', /await is missing/],
    ['await model({ messages: [ask("a")] });', /await is missing/],
    ["await model({ messages: [{ content: task }] });", /Message 1 needs a role/],
    ['await model({ messages: [{ role: "tool", content: "a" }] });', /tool_call_id/],
    ['await model({ messages: [{ role: "assistant", tool_calls: [{}] }] });', /tool_calls of message 1/],
    ['await model({ messages: [{ role: "user", content: task }], tools });', /tools\.list/],
    ["await tools.call({ name: 1 });", /takes one of a reply's/],
    ["const a = {}; a.a = a; await tools.call('echo', a);", /circular/],
    ["for (;;) await nextMessage();", /keeps asking/],
  ])("%s", async (code, reason) => {
    const { message, params } = await failureOf(own(`\n${code}\nreturn "ok";`, { script: [done] }));

    expect(message).toMatch(reason);
    expect([message.slice(0, 8), params.line]).toEqual(["Line 3: ", 3]);
  });
});

test.each([
  ["", /must export its loop/],
  ["export const loop = () => 1;", /must export its loop/],
  ["export default () => new Map([[1, 2]]);", /not this Map/],
  ["export default async function* () {}", /not this AsyncGenerator/],
  ["export default () => {};", /returned no answer/],
  ['export default () => { throw "text"; };', /It threw 'text'/],
  ['import { z } from "zod"; export default () => z;', /Line 1: .*Cannot import "zod"/],
])("the module %j is refused", async (code, reason) => {
  expect((await failureOf({ loop: "custom", code })).message).toMatch(reason);
});

test.each([
  "export default () => ({ a: 1 });",
  "const a = await 1; export default () => ({ a });",
  "module.exports = () => ({ a: 1 });",
  '\uFEFFimport type { A } from "./a";\r\nexport default (): A => ({ a: 1 });\r\n',
])("the module %j gives its value as JSON", async (code) => {
  expect((await play({ loop: "custom", code })).answer).toBe('{"a":1}');
});

describe("limits", () => {
  test.each([
    ["for (;;);", /400 ms.* near line \d/],
    ["for (;;) { try { for (;;); } catch {} }", /400 ms/],
    ["for (;;) await null;", /400 ms/],
    ["setInterval(() => {}, 5); await new Promise(() => {});", /400 ms/],
    ['/^(a+)+$/.test("a".repeat(60) + "b");', /400 ms/],
  ])("%s is stopped at its deadline", async (code, reason) => {
    expect((await failureOf(own(code, brief))).message).toMatch(reason);
  });

  test.each([
    ["await new Promise(() => {});", /nothing will settle/],
    ['for (;;) tools.call("echo");', /more than 1000 calls/],
  ])("%s ends the run at once", async (code, reason) => {
    expect((await failureOf(own(code))).message).toMatch(reason);
  });

  test.each([
    'const all = []; for (;;) all.push("x".repeat(1e6) + all.length);',
    "globalThis.all = []; for (;;) all.push(new Array(1000).fill(1));",
  ])("%s runs out of memory", { timeout: 60_000 }, async (code) => {
    expect((await failureOf(own(code, { limits: { toolTimeoutMs: 50_000 } }))).message).toMatch(/out of memory/);
  });

  test("what it printed before it spun is kept, up to a limit", async () => {
    const code = "for (let n = 1; ; n++) console.log(n, { n });";
    const logs = logsOf(await play(own(code, { limits: { toolTimeoutMs: 2000 } })));
    expect([logs[0], logs.length, logs.at(-1)]).toEqual(["1 { n: 1 }", 101, expect.stringContaining("Only 100")]);
  });

  test("a run that spun can be continued, and does not spin again", async () => {
    const scenario = own(`if (task !== "Again.") for (;;); return "ok";`, { ...brief, user: [{ continue: "Again." }] });
    const run = await play(scenario);

    expect(run.answer).toBe("ok");
    await expectReplays(run);
  });

  test("it finds no way to the page, the process or their storage", async () => {
    const names = "window self document indexedDB localStorage XMLHttpRequest WebSocket process Worker callHost";
    const body = `return ${JSON.stringify(names.split(" "))}.filter((name) => Function("return typeof " + name)() !== "undefined");`;

    expect((await play(own(body))).answer).toBe("[]");
  });
});

test("a sandbox that breaks while the past is run again adds nothing to the journal", async () => {
  const scenario = own("await ask(task); return (await ask(task)).content;", { script: says("a", "b") });
  const past = (await play(scenario)).view.events.slice(0, 5);
  const broken = createEmbeddedSandbox(() => {
    throw new Error("No threads.");
  });

  const run = openRun(past, { ...servicesFor(scenario), code: broken });
  await expect(run.rest()).rejects.toThrow("No threads.");
  expect([run.events, (await outcomeOf(resume(past))).answer]).toEqual([past, "b"]);
});

describe("no catch outlives", () => {
  const stubborn = (attempt, more) => own(`for (;;) try { await ${attempt}; } catch {} finally { note("on"); }`, more);
  const always = { rules: [{ when: {}, say: "a" }] };

  test.each([
    ["max_steps", stubborn("ask(task)", always)],
    ["max_steps", stubborn("Promise.allSettled(Array.from({ length: 50 }, () => ask(task)))", always)],
    ["max_tool_calls", stubborn('tools.call("nope")')],
    ["script_exhausted", stubborn("ask(task)", { script: says("a") })],
  ])("%s", async (reason, scenario) => {
    const run = await play(scenario);

    expect(run.stopReason).toBe(reason);
    expect(run.modelCalls).toBeLessThanOrEqual(12);
    await expectReplays(run);
  });

  test.each(["program.started", "model.requested", "model.replied", "tool.called", "tool.finished"])(
    "a cancel at %s",
    async (type) => {
      const scenario = stubborn("tools.call((await ask(task)).tool_calls[0])", {
        script: [call("echo", { text: "a" })],
      });
      const run = begin(scenario, { onEvent: (event) => event.type === type && run.cancel() });
      const outcome = await outcomeOf(run);

      expect(outcome.stopReason).toBe("cancelled");
      await expectReplays(outcome);

      const cut = run.events.findIndex((event) => event.type === "cancel.requested") + 1;
      expect((await outcomeOf(resume(run.events.slice(0, cut)))).stopReason).toBe("cancelled");
    },
  );

  test("a cancel while it spins", async () => {
    const run = begin(own("await ask(task); for (;;);", { script: [done], limits: { toolTimeoutMs: 600_000 } }), {
      onEvent: ({ type }) => type === "model.replied" && setTimeout(() => run.cancel(), 50),
    });
    expect((await outcomeOf(run)).stopReason).toBe("cancelled");
  });
});

describe("a model's error", () => {
  const script = [{ error: "Overloaded." }, done];

  test("can be caught", async () => {
    const body = `try { await ask(task); } catch (error) { return error.message + (await ask(task)).content; }`;
    expect((await play(own(body, { script }))).answer).toMatch(/Overloaded\..*Done\./);
  });

  test("that is not caught is still the model's", async () => {
    expect((await play(own("await ask(task);", { script }))).stopReason).toBe("model_error");
  });
});
