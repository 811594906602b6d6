// The logs of coding agents, which hold much besides the conversation.

import { describe, expect, test } from "vitest";
import { findingsOf } from "../../views/findings";
import { kindOf } from "../detect";
import { answer, args, ask, lines, OUTLINE, result, written } from "./conversation.fixture";
import { text } from "./frameworks.fixture";
import { outlinesOf, repliesOf, viewsOf, warningsOf } from "./samples.fixture";

describe("Claude Code", () => {
  const user = (uuid, parentUuid, content, fields) => ({
    type: "user",
    uuid,
    parentUuid,
    message: { role: "user", content },
    ...fields,
  });
  const says = (uuid, parentUuid, block, { line, ...fields } = {}) => ({
    type: "assistant",
    uuid,
    parentUuid,
    message: { role: "assistant", id: uuid, content: [block], ...fields },
    ...line,
  });
  const use = (id) => ({ type: "tool_use", id, name: "read", input: { id } });
  const got = (id) => [{ type: "tool_result", tool_use_id: id, content: `Got ${id}` }];

  test("lines with one id are one reply, with the last figures, even when results come between them", () => {
    const figures = (output_tokens) => ({ id: "m", usage: { input_tokens: 5, output_tokens } });
    const log = lines(
      user("1", null, ask),
      says("2", "1", { type: "thinking", thinking: "Hm." }, figures(1)),
      says("3", "2", use("a"), figures(1)),
      user("4", "3", got("a")),
      says("5", "3", use("b"), figures(30)),
      user("6", "5", got("b")),
      says("7", "6", text(answer)),
    );

    expect(outlinesOf(log)).toEqual([
      [OUTLINE[0], 'reply: read({"id":"a"}) read({"id":"b"})', "result: Got a", "result: Got b", OUTLINE[3]],
    ]);
    expect(repliesOf(log)[0]).toMatchObject({ reasoning: "Hm.", usage: { input: 5, output: 30 } });
  });

  test.each([
    ["by their parents", () => ({ isSidechain: true })],
    ["by their ids", (agentId) => ({ isSidechain: true, agentId })],
    ["by their calls", (call) => ({ parent_tool_use_id: call, parentUuid: undefined })],
  ])("sub-agents that run side by side are told apart %s", (_name, mark) => {
    const log = lines(
      user("1", null, ask),
      says("2", "1", use("a")),
      user("x1", null, "Do x.", mark("x")),
      user("y1", null, "Do y.", mark("y")),
      says("x2", "x1", text("Did x."), { line: mark("x") }),
      says("y2", "y1", text("Did y."), { line: mark("y") }),
      user("3", "2", got("a")),
    );

    expect(outlinesOf(log)).toEqual([
      [OUTLINE[0], 'reply: read({"id":"a"})', "result: Got a"],
      ["user: Do x.", "reply: Did x."],
      ["user: Do y.", "reply: Did y."],
    ]);
  });

  test("a sub-agent that is reported in lines of progress is a conversation of its own", () => {
    const reported = [user("x1", null, "Do x."), says("x2", null, use("b")), user("x3", null, got("b"))].map(
      (message, index) => ({
        type: "progress",
        uuid: `p${index}`,
        parentUuid: "2",
        data: { type: "agent_progress", agentId: "x", message },
      }),
    );

    expect(
      outlinesOf(lines(user("1", null, ask), says("2", "1", use("a")), ...reported, user("3", "2", got("a")))),
    ).toEqual([
      [OUTLINE[0], 'reply: read({"id":"a"})', "result: Got a"],
      ["user: Do x.", 'reply: read({"id":"b"})', "result: Got b"],
    ]);
  });

  test("bookkeeping, commands and the CLI's own notices are no turns, and a queued prompt is the user's", () => {
    const log = lines(
      { type: "summary", summary: "Weather", leafUuid: "3" },
      { type: "file-history-snapshot", snapshot: {} },
      user("1", null, "<command-name>/clear</command-name>"),
      user("2", "1", ask),
      says("3", "2", text("API Error: 529"), { model: "<synthetic>" }),
      { type: "system", subtype: "compact_boundary", uuid: "4", parentUuid: null, logicalParentUuid: "3" },
      { type: "attachment", uuid: "5", parentUuid: "4", attachment: { type: "queued_command", prompt: "Hurry." } },
      says("6", "5", text(answer)),
      says("6", "5", text(answer)),
    );

    expect(outlinesOf(log)).toEqual([
      ["note command", OUTLINE[0], "note notice", "note compact_boundary", "user: Hurry.", OUTLINE[3]],
    ]);
    expect(warningsOf(log)).toEqual([]);
  });

  test("what the user rewound is left out, and a note marks the place", () => {
    const log = lines(
      user("1", null, ask),
      says("2", "1", text("Where?")),
      user("3", "2", "Oslo."),
      says("4", "3", text("Snow.")),
      user("5", "2", "Lima."),
      says("6", "5", text(answer)),
    );

    expect(outlinesOf(log)).toEqual([[OUTLINE[0], "reply: Where?", "note rewound", "user: Lima.", OUTLINE[3]]]);
  });

  test("a message on a line of an unknown type is counted", () => {
    const log = lines(user("1", null, ask), { type: "peer", message: { role: "user", content: "Hello." } });
    expect(warningsOf(log)).toMatchObject([{ count: 1, kinds: "peer" }]);
  });
});

describe("Codex", () => {
  const item = (payload) => ({ type: "response_item", payload });
  const event = (type, fields) => ({ type: "event_msg", payload: { type, ...fields } });
  const said = (role, words) => item({ type: "message", role, content: [{ type: "input_text", text: words }] });
  const count = (input_tokens) =>
    event("token_count", { info: { total_token_usage: { input_tokens }, last_token_usage: { input_tokens } } });
  const called = item({ type: "function_call", call_id: "c", name: "weather", arguments: written });
  const output = item({ type: "function_call_output", call_id: "c", output: result });

  test("the task is the user's own words, and what Codex adds is part of the prompt", () => {
    const log = lines(
      { type: "session_meta", payload: { base_instructions: { text: "Be brief." } } },
      said("user", "<environment_context>/tmp</environment_context>"),
      said("user", ask),
      event("user_message", { message: ask }),
      { type: "turn_context", payload: { model: "m" } },
      item({ type: "reasoning", summary: [{ type: "summary_text", text: "Hm." }] }),
      event("agent_reasoning", { text: "Hm." }),
      called,
      output,
      said("assistant", answer),
    );

    expect(outlinesOf(log)).toEqual([
      ["system: Be brief.", "system: <environment_context>/tmp</environment_context>", ...OUTLINE],
    ]);
    expect(repliesOf(log)[0]).toMatchObject({ reasoning: "Hm.", model: "m" });
  });

  test.each([
    ["after", [called, count(10), output, count(10), said("assistant", answer), count(20)], [10, 20]],
    ["before", [count(10), called, output, count(20), said("assistant", answer)], [10, 20]],
    ["nowhere near", [called, output, said("assistant", answer), count(20)], [undefined, undefined]],
  ])("counts of tokens that come %s their replies go to no other", (_name, rest, inputs) => {
    expect(repliesOf(lines(said("user", ask), ...rest)).map(({ usage }) => usage?.input)).toEqual(inputs);
  });

  test("a patch is free text and not broken JSON, though the tools' schemas are lacking", () => {
    const patching = item({ type: "custom_tool_call", call_id: "c", name: "apply_patch", input: "*** Begin Patch" });
    const [view] = viewsOf(lines(said("user", ask), patching, output));

    expect(findingsOf(view)).toEqual([]);
    expect(view.start.imported.lacks).toContain("schemas");
  });

  test("turns that were rolled back are left out", () => {
    const rounds = ["One.", "Two."].flatMap((words) => [said("user", words), said("assistant", answer)]);
    const log = lines(...rounds, event("thread_rolled_back", { num_turns: 1 }), said("user", "Three."));

    expect(outlinesOf(log)).toEqual([["user: One.", OUTLINE[3], "note thread_rolled_back", "user: Three."]]);
  });
});

describe("Gemini CLI", () => {
  const header = { sessionId: "s", projectHash: "p" };
  const responded = (output) => [{ functionResponse: { id: "c", name: "weather", response: { output } } }];
  const asked = { id: "1", type: "user", content: [{ text: ask }] };
  const calling = { id: "2", type: "gemini", content: "", toolCalls: [{ id: "c", name: "weather", args }] };
  const answered = { ...calling, toolCalls: [{ ...calling.toolCalls[0], result: responded(result) }] };
  const last = { id: "3", type: "gemini", content: answer };
  const stray = { id: "x", type: "gemini", content: "No." };

  test.each([
    ["a message written again", [asked, calling, { $set: { lastUpdated: "now" } }, answered, last]],
    ["a rewind", [asked, answered, stray, { $rewindTo: "x" }, last]],
    ["a new list of messages", [stray, { $set: { messages: [asked, answered] } }, last]],
    [
      "a patch",
      [asked, last, calling, stray, { $patch: { updates: [answered], removeIds: ["x"], orderIds: ["2", "3"] } }],
    ],
    ["a result recorded twice", [asked, answered, { id: "r", type: "user", content: responded(result) }, last]],
  ])("a log with %s gives the conversation as it stands", (_name, rest) => {
    expect(outlinesOf(lines(header, ...rest))).toEqual([OUTLINE]);
  });

  test("a log is not taken for a scenario because a call has a task", () => {
    const delegating = { ...calling, toolCalls: [{ name: "delegate", args: { task: "Look." } }] };
    expect(kindOf(lines(header, asked, delegating))).toBe("transcript");
  });
});
