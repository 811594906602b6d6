import { expect, test } from "vitest";
import type { Scenario } from "../core/scenario";
import { isOwnTool } from "../core/vocabulary";
import { LIBRARY } from "./library";
import { renameTool } from "./rename-tool";

const naming = (name: string): Scenario => ({
  task: `Use \`${name}\`.`,
  system: `Prefer \`${name}\``,
  prompts: { step: `Call \`${name}\`` },
  tools: [{ name, result: 1 }, { name: "other", description: `After \`${name}\``, result: 2 }, "bash"],
  policy: { [name]: "ask", bash: "deny" },
  hooks: { beforeToolCall: `if (call.name === "${name}") return { block: true };` },
  rules: [{ when: { offers: name, system: `Prefer \`${name}\``, result: "refund" }, calls: [{ tool: name }] }],
  script: [{ calls: [{ tool: name, args: { a: 1 } }, { tool: "other" }] }, { raw: `**Action:** ${name}[x]` }],
  lanes: { s1: [{ calls: [{ tool: name }] }, { raw: `{"action": "${name}"}` }] },
  expect: { called: [name], calledInOrder: [{ tool: name, ok: true }, "other"], notCalled: [{ tool: name }] },
});

test("a rename reaches every field that names the tool", () => {
  expect(renameTool(naming("refund"), "refund", "repay")).toEqual(naming("repay"));
});

test("a name that is an ordinary word is left alone in prose, arguments and unrelated code", () => {
  const scenario: Scenario = {
    task: "Give the user a refund.",
    hooks: { convertToLlm: 'return messages.filter(({ role }) => role === "user");' },
    script: [{ say: "user", calls: [{ tool: "bash", args: { tool: "user" } }] }, { raw: "Action: user list" }],
  };
  expect(renameTool(scenario, "user", "person")).toEqual(scenario);
});

test("a name that is no ordinary word is renamed in prose, but not inside a longer name or a path", () => {
  const task = "Call get_order. Not get_order_id, src/get_order or get_order.js.";
  expect(renameTool({ task }, "get_order", "find").task).toBe(task.replace("get_order", "find"));
});

test("a ReAct action that spells the name loosely follows, unless it is another tool's name", () => {
  const tools = ["find_order", "findorder"].map((name) => ({ name, result: 1 }));
  const script = [{ raw: "Action: Find Order\nAction Input: 1" }, { raw: "Action: findorder" }];

  expect(renameTool({ task: "T", tools, script }, "find_order", "look").script).toEqual([
    { raw: "Action: look\nAction Input: 1" },
    script[1],
  ]);
});

test("a tool does not take on the rule of a built-in one whose name it takes", () => {
  expect(renameTool({ task: "T", policy: { bash: "deny" } }, "mine", "bash").policy).toEqual({});
});

test("renaming a tool to its own name changes nothing", () => {
  for (const scenario of Object.values(LIBRARY)) {
    for (const tool of scenario.tools ?? []) {
      if (typeof tool === "object" && isOwnTool(tool))
        expect({ ...scenario, ...renameTool(scenario, tool.name, tool.name) }).toEqual(scenario);
    }
  }
});

test("a rename reaches a sub-agent's tools, prompt and script, and the lane that is named after it", () => {
  const named = (name) => ({
    task: "Go.",
    tools: [{ name, agent: { system: `Use \`${name}\`.`, tools: [name], script: [{ calls: [{ tool: name }] }] } }],
    user: [{ approve: true, lane: `step/${name}` }],
  });

  expect(renameTool(named("helper"), "helper", "reader")).toEqual(named("reader"));
});
