import { describe, expect, test } from "vitest";
import { messagesOf } from "../../core/request";
import { EXTENDED } from "../../core/extended.fixture";
import { openAiMessages } from "../../formats/exports/openai-messages";
import { scriptedModel } from "../../models/scripted/model";
import { begin, call, checkRun, done, echo, fork, outcomeOf, play, resume } from "../../runner/run.fixture";
import { loadBundled } from "../../scenarios/list";
import { sourceRows } from "../../views/sources";
import { calling, expectReplays, logsOf, own, reacting, says, warningsOf } from "./code.fixture";
import { TEMPLATES } from "./templates";

const hello = call("echo", { text: "hello" });
const textsOf = (request) => messagesOf(request).map(({ content }) => content);

describe("templates", () => {
  test.each(TEMPLATES)("$title.en meets the expectations of its scenario, and replays", async (template) => {
    const { tools, ...scenario } = await loadBundled(template.scenario);
    const usual = ["list_files", "view_file", "replace_in_file", "run_tests"];
    const run = await play({ ...scenario, tools: tools ?? usual, loop: "custom", code: template.code });

    expect((await checkRun(run.view, scenario.expect)).failures).toEqual([]);
    expect(warningsOf(run)).toEqual([]);
    await expectReplays(run);
  });

  test("the first serves a scenario with no code, and its journal keeps a copy", async () => {
    const { answer, view } = await play({ loop: "custom", tools: [echo], script: [hello, done] });
    expect([answer, view.start.defaults.code]).toEqual(["Done.", calling.code]);
  });

  test("the scenario that shows the planner holds that template as it is", async () => {
    expect((await loadBundled("own-plan")).code).toBe(TEMPLATES.at(-1).code);
  });

  test("ReAct runs an action that comes with an answer, and leaves the answer out", async () => {
    const raw = 'Action: echo\nAction Input: {"text": "hello"}\nFinal Answer: It said nothing.';
    const run = await play({ loop: "custom", code: reacting.code, tools: [echo], script: [{ raw }, done] });

    expect([run.toolCalls[0].output, run.answer]).toEqual(["heard hello", "Done."]);
  });

  test("ReAct cuts off an invented observation, and explains the format after an unreadable reply", async () => {
    const script = [{ raw: "Hm." }, { raw: 'Action: echo\nAction Input: {"text":"a"}\nObservation: made up' }, done];
    const { answer, requests } = await play({ ...reacting, tools: [echo], script });

    expect(answer).toBe("Done.");
    expect(textsOf(requests[2]).slice(2)).toEqual([
      "Hm.",
      expect.stringContaining("To use a tool"),
      'Action: echo\nAction Input: {"text":"a"}',
      "Observation: heard a",
    ]);
  });
});

describe("calls", () => {
  test("each event names the line that made it, in TypeScript too", async () => {
    const { view } = await play(
      own(
        `interface Found { text: string }
         const reply = await model({ messages: [{ role: "user", content: task }] });
         const found: Found = { text: await tools.call(reply.tool_calls[0]) };
         console.log(found);
         return found.text;`,
        { script: [hello] },
      ),
    );

    const lines = view.events.flatMap((event) => event.line ?? event.request?.line ?? []);
    expect([lines, view.stop.answer]).toEqual([[3, 4, 5], "heard hello"]);
  });

  test("a tool's error is text for the model, and a call may come before any turn", async () => {
    const { answer, view } = await play(own(`return [await tools.call("nope"), await tools.call("echo", {})].join();`));

    expect(answer).toMatch(/no tool named "?nope[^]*text/i);
    expect(view.turns.items.filter(({ kind }) => kind === "call")).toHaveLength(2);
  });

  test("the calls of a reply that was cut off do not run", async () => {
    const { view } = await play({ ...calling, tools: [echo], script: [{ ...hello, truncated: true }, done] });
    expect([...view.turns.calls.values()][0].finished.problem.code).toBe("truncated_call");
  });

  test("a call that the code unpacks keeps its id, so it does not run if it was cut off", async () => {
    const body = `const [{ function: made }] = (await ask(task)).tool_calls;
      return tools.call(made.name, JSON.parse(made.arguments));`;
    const { view } = await play(own(body, { script: [{ ...hello, truncated: true }] }));

    expect([...view.turns.calls.values()]).toMatchObject([
      { call: { id: "call_1_1" }, finished: { problem: { code: "truncated_call" } } },
    ]);
  });

  test("a call that the code answers itself is seen by checks, and a fork can edit its result", async () => {
    const code = calling.code.replace("await tools.call(call)", '"Refunded."');
    const run = await play({ ...calling, code, script: [call("refund"), done] });
    const [{ finished }] = run.view.turns.calls.values();

    expect(finished).toMatchObject({ byLoop: true, message: { content: "Refunded." } });
    expect((await checkRun(run.view, { notCalled: ["refund"] })).failures).toHaveLength(1);
    await expectReplays(run);

    const forked = await fork(run.view, finished.seq, { kind: "result", content: "Refused.", isError: false });
    expect(textsOf(forked.requests[1]).at(-1)).toBe("Refused.");
  });

  test("a prompt or a schema that the code never sends is reported", async () => {
    const more = { system: "Be brief.", output: { schema: { type: "object" } }, script: says("{}") };
    const run = await play(own("return (await ask(task)).content;", more));

    expect(warningsOf(run)).toEqual(["own_system_unsent", "own_format_unsent"]);
  });

  test("a sub-agent whose code is broken leaves a warning on the run", async () => {
    const helper = { name: "helper", agent: { loop: "custom", code: "export default ( {" } };
    const { warnings } = await play({ tools: [helper], script: [call("helper", { task: "Go." }), done] });

    expect(warnings).toMatchObject([{ code: "sub_agent_unfinished", message: expect.stringContaining("SyntaxError") }]);
  });

  test("a tool that ends the run ends it", async () => {
    const run = await play({ ...calling, tools: [{ ...echo, terminate: true }], script: [hello, done] });
    expect([run.stopReason, run.modelCalls]).toEqual(["terminated", 1]);
  });

  test("waiting for a person or a model does not count against the deadline", EXTENDED, async () => {
    const scenario = { ...calling, tools: [{ name: "pay", result: "Paid." }], script: [call("pay"), done] };
    const pause = () => new Promise((resolve) => setTimeout(resolve, 1100));
    const model = { complete: (...args) => pause().then(() => scriptedModel(scenario).complete(...args)) };
    const run = begin({ ...scenario, policy: { pay: "ask" }, limits: { toolTimeoutMs: 1000 } }, { model });

    const [wait] = (await outcomeOf(run)).view.turns.waits;
    await pause();
    run.approve(wait.seq, true);
    expect((await outcomeOf(run)).answer).toBe("Done.");
  });

  test("a request's schema and stop reach the model", async () => {
    const schema = { type: "object" };
    const body = `return (await model({ messages: [{ role: "user", content: task }], stop: "END", response_format: format })).content;`;
    const { requests } = await play(own(body, { output: { schema }, script: says("{}") }));

    expect(requests[0]).toMatchObject({ schema, stop: ["END"] });
  });
});

describe("side by side", () => {
  const chains = own(
    `const chain = async (name) => {
       const reply = await ask(name);
       return name + " " + (await tools.call(reply.tool_calls[0])) + " " + (await ask(name + "!")).content;
     };
     return (await Promise.all(["a", "b", "c"].map(chain))).join(" | ");`,
    {
      rules: [{ when: { user: "b!" }, say: "ruled" }],
      script: [...["1", "2", "3"].map((text) => call("echo", { text })), ...says("x", "y")],
    },
  );
  const answer = "a heard 1 x | b heard 2 ruled | c heard 3 y";

  /** The last to be asked answers first. */
  function backwards() {
    const state = { most: 0, busy: 0 };
    async function complete(request, made) {
      // As on the page, where a call first waits for the panels to keep pace.
      await Promise.resolve();
      const reply = scriptedModel(chains).complete(request, made);
      state.most = Math.max(state.most, (state.busy += 1));
      await new Promise((resolve) => setTimeout(resolve, 12 - 4 * state.busy));
      state.busy -= 1;
      return reply;
    }
    return Object.assign(state, { complete });
  }

  test("model calls overlap, and timing changes nothing", async () => {
    const model = backwards();
    const run = await play(chains, { model });

    expect([run.answer, model.most]).toEqual([answer, 3]);
    expect(run.view.turns.turns.map(({ calls }) => calls.length)).toEqual([1, 1, 1, 0, 0, 0]);
    await expectReplays(run);
  });

  test("a run resumes after every event", { timeout: 60_000 }, async () => {
    const { view } = await play(chains, { model: backwards() });

    for (let length = 1; length <= view.events.length; length += 1) {
      const resumed = await outcomeOf(resume(view.events.slice(0, length)));
      expect([resumed.answer, resumed.modelCalls], `cut after ${length}`).toEqual([answer, 6]);
    }
  });

  test("two writes made together both land", async () => {
    const body = `await Promise.all(["a", "b"].map((path) => tools.call("write_file", { path, content: path }))); return "ok";`;
    const { view } = await play(own(body, { tools: ["write_file"] }));

    expect([...view.treeAt(view.last).files.keys()]).toEqual(["a", "b"]);
  });
});

describe("the clock and random numbers", () => {
  const restless = own(
    `const seen = () => [Date.now(), new Date().toISOString(), performance.now(), Math.random(), crypto.randomUUID()].join();
     await ask(seen());
     await new Promise((resolve) => setTimeout(resolve, 3_600_000));
     await ask(seen());
     return seen();`,
    { script: says("a", "b") },
  );

  test("replay exactly, differ between runs, and tell the real time", async () => {
    const [one, other] = [await play(restless), await play(restless)];
    const [now, , , random] = one.answer.split(",");

    await expectReplays(one);
    expect(random).not.toBe(other.answer.split(",")[3]);
    expect(Math.round((now - Date.now()) / 3_600_000)).toBe(1);
  });

  test("a timer that falls due during a call fires before its result", async () => {
    const body = `return Promise.race([ask(task).then(() => "model"), new Promise((done) => setTimeout(done, WAIT, "timer"))]);`;
    const reply = (...args) => scriptedModel({ script: says("a") }).complete(...args);
    const model = { complete: (...args) => new Promise((done) => setTimeout(done, 20)).then(() => reply(...args)) };
    const winnerAfter = async (ms) => (await play(own(body.replace("WAIT", ms)), { model })).answer;

    expect([await winnerAfter(5), await winnerAfter(600_000)]).toEqual(["timer", "model"]);
  });

  test("the clock stands still while a person plays the model", async () => {
    const reply = (...args) => scriptedModel({ script: says("a") }).complete(...args);
    const think = () => new Promise((done) => setTimeout(done, 20));
    const complete = (...args) => think().then(async () => ({ ...(await reply(...args)), origin: "human" }));
    const body = `const began = Date.now(); await ask(task); return [Date.now() - began];`;

    expect((await play(own(body), { model: { complete } })).answer).toBe("[0]");
  });
});

describe("the user", () => {
  test("a further message calls the function again, with the conversation as its history", async () => {
    const user = [{ followUp: "And?" }, { continue: "More." }];
    const run = await play({ ...calling, system: "S", tools: [echo], user, script: [hello, ...says("1", "2", "3")] });

    expect(textsOf(run.requests.at(-1))).toEqual(["S", "Do the task.", "", "heard hello", "1", "And?", "2", "More."]);
    expect(run.requests.at(-1).sources.at(-1).kind).toBe("input");
    await expectReplays(run);
  });

  test.each([
    [
      "a tool that ended the run",
      { ...calling, system: "", tools: [{ ...echo, terminate: true }], script: [hello, done] },
      ["", "Do the task.", "", "heard hello", "More."],
    ],
    [
      "the answer, though a critic spoke last",
      own(
        `const { content } = await model({ messages: [...history, { role: "user", content: task }] });
         await ask("Judge it."); return content;`,
        { script: says("Draft.", "Fine.", "Again.", "Fine.") },
      ),
      ["Do the task.", "Draft.", "More."],
    ],
    [
      "an answer that the code made up",
      own(`await model({ messages: [...history, { role: "user", content: task }] }); return "Mine.";`, {
        script: says("a", "b"),
      }),
      ["Do the task.", "Mine.", "More."],
    ],
  ])("the history holds %s", async (_, scenario, texts) => {
    const { requests } = await play({ ...scenario, user: [{ continue: "More." }] });
    expect(requests.map(textsOf).find((sent) => sent.includes("More."))).toEqual(texts);
  });

  test("steering is delivered only when the code asks for it", async () => {
    const body = `await ask("1"); await ask("2"); console.log(await nextMessage(), await nextMessage()); return (await ask("3")).content;`;
    const run = await play(own(body, { user: [{ steer: "Stop.", turn: 1 }], script: says("a", "b", "c") }));
    const kinds = run.view.turns.items.map(({ kind }) => kind).filter((kind) => kind !== "event");

    expect([logsOf(run), kinds]).toEqual([["Stop. null"], ["turn", "turn", "input", "turn"]]);
    await expectReplays(run);
  });
});

describe("forks", () => {
  const scenario = { ...calling, system: "Old.", tools: [echo], script: [hello, done] };
  const forkSecondTurn = async (patch, from = scenario) => {
    const { view } = await play(from);
    return fork(view, view.turns.turns[1].seq, { kind: "settings", patch });
  };

  test("a new prompt, task and tools reach the next request, though the code holds the old ones", async () => {
    const run = await forkSecondTurn({ system: "New $&.", task: "Other.", tools: ["view_file"] });

    expect(run.requests.map((request) => textsOf(request).slice(0, 2))).toEqual([
      ["Old.", "Do the task."],
      ["New $&.", "Other."],
    ]);
    expect(run.requests[1].tools.map(({ name }) => name)).toEqual(["view_file"]);
    await expectReplays(run);
  });

  test("a new prompt that has no place in the request is reported", async () => {
    const promptless = own(`await ask("a"); return (await ask("b")).content;`, { script: says("1", "2") });
    expect(warningsOf(await forkSecondTurn({ system: "New." }, promptless))).toEqual(["own_change_unused"]);
  });

  test.each([
    ["result", ["Old.", "Do the task.", "", "[This result was left out.]"]],
    ["reply", ["Old.", "Do the task."]],
  ])("a %s that is switched off is kept from the model", async (kind, texts) => {
    const { key } = (await play(scenario)).requests[1].sources.find((source) => source.kind === kind);
    expect(textsOf((await forkSecondTurn({ sourcesOff: [key] })).requests[1])).toEqual(texts);
  });

  test("the code acts on an edited reply", async () => {
    const { view } = await play(scenario);
    const message = { role: "assistant", content: "Edited.", calls: [] };

    expect((await fork(view, view.turns.turns[0].seq, { kind: "reply", message })).answer).toBe("Edited.");
  });
});

describe("the journal", () => {
  const grows = (turn) => `const messages = [{ role: "system", content: system }, { role: "user", content: task }];
    let prompt = "Action Input: " + task;
    for (let turn = 0; turn < TURNS; turn++) { ${turn} }
    return "ok";`;
  const push = `messages.push(await model({ messages }), { role: "user", content: "Go on, please. ".repeat(9) });`;

  test.each([
    ["a list of messages", push],
    ["a list with a side call each turn", `${push} await model({ messages: messages.slice(-2) });`],
    ["one growing prompt that is not ReAct", `task += "\\n" + (await ask(task)).content.repeat(30);`],
    ["a sliding window", `${push} if (messages.length > 30) messages.splice(2, 2);`],
    ["one growing text", `prompt += "\\n" + (await ask(prompt + "\\nNext:")).content + "\\nObservation: " + turn;`],
  ])("grows linearly for %s", async (_, turn) => {
    const sizeAt = async (turns) => {
      const more = { rules: [{ when: {}, say: "A reply of some length." }], limits: { maxSteps: 1000 } };
      const { view, answer } = await play(own(grows(turn).replace("TURNS", turns), more));
      expect(answer).toBe("ok");
      return JSON.stringify(view.events.slice(1)).length;
    };

    expect((await sizeAt(160)) / (await sizeAt(40))).toBeLessThan(4.3);
  });

  test.each([
    ["a text", `messages[0].content = "Edited."`],
    ["a role", `messages[0].role = "system"`],
    ["a call's arguments", `messages[1].tool_calls[0].function.arguments = "{}"`],
    ["a call's name", `messages[1].tool_calls[0].function.name = "other"`],
    ["a call's id", `messages[1].tool_calls[0].id = messages[2].tool_call_id = "other"`],
    ["a part of a text", `messages[3].content[0].text = "Edited."`],
    ["the length", `messages.length = 1`],
  ])("an edit of %s in a message that was sent before reaches the model", async (_, edit) => {
    const body = `const messages = [{ role: "user", content: task }, await ask("Call.")];
      messages.push({ role: "tool", tool_call_id: "call_1_1", content: "a" });
      messages.push({ role: "user", content: [{ type: "text", text: "b" }] });
      await model({ messages });
      ${edit};
      await model({ messages });
      await ask("Something else.");
      return (await model({ messages })).content;`;
    const { requests } = await play(own(body, { script: [hello, ...says("1", "2", "3", "4")] }));
    const [, before, edited, , whole] = requests.map(messagesOf);

    expect(edited).toEqual(whole);
    expect(edited).not.toEqual(before);
  });

  test("a growing text reaches the model exactly as it was written", async () => {
    const prompts = [
      "Action Input: a\nb\nEnd:",
      "Action Input: a\nb\nc\nEnd:",
      "Action Input: a\nb\nc\nEnd: d",
      "Action Input:",
    ];
    const body = `for (const prompt of ${JSON.stringify(prompts)}) await ask(prompt); return "ok";`;

    expect((await play(own(body, { rules: [{ when: {}, say: "a" }] }))).requests.flatMap(textsOf)).toEqual(prompts);
  });

  test("a server that remembers is asked to start afresh once the code rearranges its history", async () => {
    const body = `const messages = [{ role: "user", content: task }];
      for (const content of ["a", "b"]) messages.push(await model({ messages }), { role: "user", content });
      await model({ messages: messages.toSpliced(1, 0, { role: "user", content: "Remember this." }) });
      return "ok";`;
    const { requests } = await play(own(body, { script: says("1", "2", "3") }));

    expect(requests.map(({ fresh }) => fresh)).toEqual([undefined, undefined, true]);
  });

  test("a history that is trimmed, edited and reordered reaches the model as it stands each time", async () => {
    const requests = ["abcde", "adef", "aefg", "efg", "eXg", "ge", "gege", "e"];
    const body = `for (const letters of ${JSON.stringify(requests)})
        await model({ messages: [...letters].map((content) => ({ role: "user", content })) });
      return "ok";`;
    const run = await play(own(body, { script: says(...requests) }));

    expect(run.requests.map((request) => textsOf(request).join(""))).toEqual(requests);
  });

  test("Context marks what is new, and a message that the code has changed", async () => {
    const body = `const messages = [{ role: "system", content: "S" }, { role: "user", content: task }];
      messages.push(await model({ messages }), { role: "user", content: "More." });
      messages[0].content = "T";
      return (await model({ messages })).content;`;
    const { view } = await play(own(body, { script: says("a", "b") }));

    expect(sourceRows(view, view.turns.turns[1]).rows.map(({ source, change }) => [source.kind, change])).toEqual([
      ["instructions", "changed"],
      ["task", undefined],
      ["reply", "new"],
      ["feedback", "new"],
    ]);
  });
});

test("exported messages are a conversation that happened", async () => {
  const { view, requests, answer } = await play(await loadBundled("own-plan"));
  const { messages } = JSON.parse(openAiMessages(view));

  expect(messages.map(({ content }) => content)).toEqual([...textsOf(requests.at(-1)), answer]);
});

describe("drawing", () => {
  test("the console prints any value, and counts and asserts", async () => {
    const body = `console.log(Promise.resolve(1)); console.count(); console.assert(1); console.assert(0, "no"); return "ok";`;
    expect(logsOf(await play(own(body)))).toEqual([
      expect.stringMatching(/^Promise/),
      "default: 1",
      "Assertion failed no",
    ]);
  });

  test("a plan gets a new version only when its steps change", async () => {
    const { view } = await play(
      own(`const a = { id: 1, title: "A" };
           plan([a]); plan([{ ...a, status: "done" }]); plan([a, { id: 2, title: "B", dependsOn: [1] }]); return "ok";`),
    );

    expect(view.plans.map(({ plan }) => [plan.version, plan.steps[0].status])).toEqual([
      [1, "pending"],
      [1, "done"],
      [2, "pending"],
    ]);
  });

  test.each([
    [`plan("a")`, "own_bad_plan"],
    [`plan([{ id: "a", title: "A", dependsOn: ["a"] }])`, "plan_cycle"],
    [`tools.call("echo", { text: "a" })`, "own_not_awaited"],
    [`await model({ messages: [await ask(task), { role: "user", content: "a" }] })`, "own_call_without_result"],
    [`await model({ messages: [{ role: "tool", tool_call_id: "x", content: "a" }] })`, "own_result_without_call"],
  ])("%s is warned of, and the run goes on", async (code, warning) => {
    const run = await play(own(`${code}; return "ok";`, { script: [hello, done] }));
    expect([run.answer, warningsOf(run)]).toEqual(["ok", [warning]]);
  });
});
