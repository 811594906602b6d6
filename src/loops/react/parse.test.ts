import { describe, expect, it } from "vitest";
import { parseReact } from "./parse";

const FENCE = "```";
const OWLS = { q: "owls" };
const CALL = 'Action: find\nAction Input: {"q": "owls"}';

describe("an action", () => {
  it.each([
    ["plain labels", `Thought: Look.\n${CALL}`, []],
    ["a byte order mark and CRLF", '\uFEFFAction: find\r\nAction Input: {"q": "owls"}\r\n', []],
    ["any case and indent", '  ACTION : find\n  action_input: {"q": "owls"}', []],
    ["bold before the colon", '**Action**: find\n**Action Input**: {"q": "owls"}', ["decorated_label"]],
    ["bold lines", '**Action: find**\n**Action Input: {"q": "owls"}**', ["decorated_label", "decorated_name"]],
    ["a list", '1. Action: find\n2. Action Input: {"q": "owls"}', ["decorated_label"]],
    ["headings", '### Action\nfind\n\n### Action Input\n{"q": "owls"}', ["decorated_label"]],
    ["Qwen's markers", '✿FUNCTION✿: find\n✿ARGS✿: {"q": "owls"}', ["decorated_label"]],
    ["step numbers", 'Action #3: find\nAction Input 3: {"q": "owls"}', ["numbered_label"]],
    ["Chinese labels", '行动：find\n行动输入：{"q": "owls"}', ["chinese_label"]],
    ["a short label", 'Action: find\nInput: {"q": "owls"}', ["short_label"]],
    ["a fenced reply", `${FENCE}text\n${CALL}\n${FENCE}`, ["fenced_reply"]],
    ["a fenced reply that the stop word left open", `${FENCE}\n${CALL}\n`, ["fenced_reply"]],
    ["a one-line fence", `Action: find\nAction Input: ${FENCE}{"q": "owls"}${FENCE}`, ["fenced_input"]],
    [
      "nested fences",
      `~~~\nAction: find\nAction Input:\n${FENCE}\n{"q": "owls"}\n${FENCE}\n~~~`,
      ["fenced_reply", "fenced_input"],
    ],
    ["inline code", 'Action: `find`\nAction Input: `{"q": "owls"}`', ["decorated_name"]],
    ["a name in a sentence", 'Action: Use the find tool.\nAction Input: {"q": "owls"}', ["decorated_name"]],
    ["a name in brackets", 'Action: [functions.find]\nAction Input: {"q": "owls"}', ["decorated_name"]],
    ["a remark after the name", 'Action: find (again)\nAction Input: {"q": "owls"}', []],
    ["keyword arguments", "Action: find(q='owls')", ["call_syntax"]],
    ["one line", 'Action: find Action Input: {"q": "owls"}', ["call_syntax"]],
    ["no input label", 'Action: find\n{"q": "owls"}', ["call_syntax"]],
    [
      "a JSON action",
      `Action:\n${FENCE}\n{"action": "find", "action_input": {"q": "owls"}}\n${FENCE}`,
      ["json_action"],
    ],
    ["JSON beside the label", 'Action: {"name": "find", "parameters": {"q": "owls"}}', ["json_action"]],
    ["a tool_call tag", '<tool_call>\n{"name": "find", "arguments": {"q": "owls"}}\n</tool_call>', ["json_action"]],
    ["a draft in its reasoning", `<think>\nFinal Answer: bats\n</think>${CALL}`, ["reasoning_block"]],
    ["a lone closing tag", `Final Answer: bats? No.</think>\n\n${CALL}`, ["reasoning_block"]],
    ["an example first", `Thought: Not\n${FENCE}\nFinal Answer: bats\n${FENCE}\n${CALL}`, []],
    ["an echoed observation", `Observation: nothing yet\nThought: Again.\n${CALL}`, []],
    ["a second action", `${CALL}\nAction: burn\nAction Input: {}`, ["extra_directive"]],
    ["an invented result", `${CALL}\nObservation: 3\nFinal Answer: 3`, ["invented_observation"]],
    [
      "a result after its fence",
      `${FENCE}\n${CALL}\n${FENCE}\nObservation: 3\nAnswer: 3`,
      ["fenced_reply", "invented_observation"],
    ],
    ["a leaked end token", `${CALL}<|im_end|>`, ["trailing_text"]],
  ])("is read from %s", (_, reply, repairs) => {
    expect(parseReact(reply)).toMatchObject({ move: { kind: "action", tool: "find", input: OWLS }, repairs });
  });

  it.each([
    ["{q: 'owls', near: None, all: True,}", { q: "owls", near: null, all: true }],
    ["{'q': 'the owl's nest'}", { q: "the owl's nest" }],
    ["{“q”：“猫头鹰”，“n”：2}", { q: "猫头鹰", n: 2 }],
    ['{{"q": "owls"}}', OWLS],
    ['{\n "q": "owls" // it\'s a {bird\n "n": 2 # two\n}', { q: "owls", n: 2 }],
    ['{"q": "one\nObservation: two"}', { q: "one\nObservation: two" }],
    ['{"q": """say "hoot"\n"""}', { q: 'say "hoot"\n' }],
    [String.raw`{"q": "\d+\.js", "in": "C:\Users\tom"}`, { q: String.raw`\d+\.js`, in: String.raw`C:\Users\tom` }],
    [String.raw`"{\"q\": \"owls\"}"`, OWLS],
    ['q="owls", n=2', { q: "owls", n: 2 }],
    ["None", {}],
    ["\nObservation: 3", {}],
    ["'barn owl'", "barn owl"],
    ['"barn owl" diet', '"barn owl" diet'],
    ["x = 2\n\nprint(x)\nObserv", "x = 2\n\nprint(x)"],
    [`\n${FENCE}python\nprint("Answer: 1")\n${FENCE}`, 'print("Answer: 1")'],
    ["[1, 2]", "[1, 2]"],
  ])("takes the input %j", (input, expected) => {
    expect(parseReact(`Action: find\nAction Input: ${input}`).move).toEqual({
      kind: "action",
      tool: "find",
      input: expected,
    });
  });

  it.each([
    ["Action 1: Lookup[Tyto [genus] range]", "Lookup", "Tyto [genus] range"],
    ["Action: add(2 * (3 + 4))", "add", "2 * (3 + 4)"],
    ['Action: find("a) b")', "find", "a) b"],
    ["Action: wiki: Barn owl\nPAUSE", "wiki", "Barn owl"],
    ["Action: list\\_files()", "list_files", {}],
    ["Action: Get Local Time\nObservation: noon\nFinal Answer: noon", "Get Local Time", {}],
    ['Action: finish\nAction Input: {"code": 0}', "finish", { code: 0 }],
  ])("is read from %j", (reply, tool, input) => {
    expect(parseReact(reply).move).toEqual({ kind: "action", tool, input });
  });
});

describe("an answer", () => {
  it.each([
    ["**Final Answer: Six.**", "Six."],
    ["**Final Answer:** **Six**", "**Six**"],
    ["Thought: Do I need a tool? No\nAI: Six.\n```", "Six."],
    ["最终答案：六只。\n问题：数据较旧。", "六只。\n问题：数据较旧。"],
    ['Final Answer: "Hamlet"', '"Hamlet"'],
    ["Action: finish[Six (or so)]", "Six (or so)"],
    ["Action: Final Answer\nAction Input: Six.", "Six."],
    ["Action: Final Answer\nSix.", "Six."],
    ['Action: final_answer\nAction Input: {"answer": "Six."}', "Six."],
    ['{"action": "Final Answer", "action_input": 6}', "6"],
    ["Action: N/A\nAction Input: N/A\nObservation: N/A\nFinal Answer: Six.", "Six."],
    ["Action: None (I know this)\nFinal Answer: Six.", "Six."],
    ["Action: Tell the user directly\nFinal Answer: Six.", "Six."],
    ["Action: Finish\nAction Input: None\nFinal Answer: Six.", "Six."],
    ["Final Answer: Six.\n\nQuestion: And bats?\nFinal Answer: Two.", "Six."],
    [`Final Answer: Six.\nThought: Check.\n${CALL}`, "Six."],
    [
      "Final Answer: Report\nObservation: disk full\nAction: add one",
      "Report\nObservation: disk full\nAction: add one",
    ],
    ["Final Answer: Quiz\nQuestion 1: Why?\nAnswer: Because.", "Quiz\nQuestion 1: Why?\nAnswer: Because."],
    [`Final Answer: ${FENCE}\nQuestion: a\n${FENCE}`, `${FENCE}\nQuestion: a\n${FENCE}`],
    [`${FENCE}\nAnswer: Run\n${FENCE}sh\nls\n${FENCE}\n${FENCE}`, `Run\n${FENCE}sh\nls\n${FENCE}`],
    ["Final Answer: It ends at </think> as a rule.", "It ends at </think> as a rule."],
  ])("is read from %j", (reply, answer) => {
    expect(parseReact(reply).move).toEqual({ kind: "final", answer });
  });
});

describe("an unreadable reply", () => {
  it.each([
    ["", "react_no_directive"],
    ["Six, I believe.", "react_no_directive"],
    [`${FENCE}\n${CALL}\n${FENCE}\nThat is the format.`, "react_no_directive"],
    ['{"name": "Ada", "age": 36}', "react_no_directive"],
    ["Action: none needed", "react_no_tool_named"],
    ["Thought: Next, Action: find\nAction Input: {}", "react_input_without_action"],
    ['Action: find\nAction Input: {"q": "the "best" owl"}', "react_invalid_input"],
    ['Action: find\nAction Input: {"q": ["a", ...]}', "react_invalid_input"],
    ['Action: find\nAction Input: {"q": }', "react_invalid_input"],
    ['Action: find\nAction Input: {"q": "owls"\nObservation: 3', "react_truncated_input"],
    ['Action: find\nAction Input: "barn ow', "react_truncated_input"],
    [`Action: run\nAction Input:\n${FENCE}sh\nrm -r build/ca`, "react_truncated_input"],
    ["Action: Finish[About si", "react_truncated_input"],
    ['{"action": "find", "action_input": {"q": "owls"}', "react_truncated_input"],
    ["Final Answer:  \n", "react_empty_answer"],
    [`<think>\n${CALL}`, "react_unfinished_reasoning"],
    ["Thought: Count them.\nObservation: 6\nFinal Answer: 6", "react_invented_observation"],
  ])("%j is %s", (reply, code) => {
    expect(parseReact(reply).move).toMatchObject({ kind: "unreadable", problem: { code } });
  });
});

it("points at each part of the reply as the model wrote it", () => {
  const reply = "<think>Hm.</think>\r\n**Thought:** 先找。\r\nAction: `find`\r\nAction Input: {q: 1}\r\nObservation: 3";
  const { ranges, thought } = parseReact(reply);

  expect(thought).toBe("先找。");
  expect(Object.fromEntries(Object.entries(ranges).map(([part, range]) => [part, reply.slice(...range)]))).toEqual({
    thought: "先找。",
    tool: "find",
    input: "{q: 1}",
    cut: "\r\nObservation: 3",
  });
});

it("takes unlabelled text before the directive as the thought", () => {
  expect(parseReact(` I should look.\n\n${CALL}`).thought).toBe("I should look.");
});
