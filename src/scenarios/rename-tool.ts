// Gives a tool another name, everywhere that a scenario names it.

import type { Agent } from "../core/agent";
import { agentsIn } from "../core/agent-tools";
import type { Expectations, ExpectedCall } from "../core/expectations";
import type { Scenario, ToolDefinition, UserEntry } from "../core/scenario";
import type { ScriptEntry, ScriptRule } from "../core/script";
import { toolName } from "../core/vocabulary";
import { writtenActions } from "./written-actions";

interface Renaming {
  from: string;
  to: string;
  /** The names of all the scenario's tools, before the change. */
  tools: string[];
}

/** Such as `get_weather` or `getWeather`. Any other name may be an ordinary word, as `refund` is. */
const UNMISTAKABLE = /_|[a-z][A-Z]/;
/** A line of a hook on which a quoted word is a tool's name. */
const ABOUT_TOOLS = /\b(?:name|tools|case)\b/;

/** The fields that can name a tool, as they are afterwards. One that the scenario lacks is undefined. */
export function renameTool(scenario: Scenario, from: string, to: string): Partial<Scenario> {
  const { task, system, prompts, tools, policy, hooks, rules, script, lanes, user, expect } = scenario;
  const renaming = { from, to, tools: (tools ?? []).map(toolName) };
  const isAgent = agentsIn(tools).some(({ name }) => name === from);

  return {
    task: inProse(task, renaming),
    system: system && inProse(system, renaming),
    prompts: prompts && mapValues(prompts, (prompt) => inProse(prompt, renaming)),
    tools: tools?.map((entry) => (typeof entry === "string" ? entry : inDefinition(entry, renaming))),
    policy: policy && inPolicy(policy, renaming),
    hooks: hooks && mapValues(hooks, (code) => inHook(code, renaming)),
    rules: rules?.map((rule) => inRule(rule, renaming)),
    script: script && inReplies(script, renaming),
    lanes: lanes && mapValues(lanes, (replies) => inReplies(replies, renaming)),
    ...(isAgent && user && { user: user.map((entry) => inUserEntry(entry, renaming)) }),
    expect: expect && inExpectations(expect, renaming),
  };
}

function inDefinition(tool: ToolDefinition, renaming: Renaming): ToolDefinition {
  const { name, description, agent } = tool;

  return {
    ...tool,
    name: inName(name, renaming),
    ...(description && { description: inProse(description, renaming) }),
    ...(agent && { agent: inAgent(agent, renaming) }),
  };
}

function inAgent(agent: Agent, renaming: Renaming): Agent {
  const { system, prompts, tools, script, lanes } = agent;

  return {
    ...agent,
    ...(system && { system: inProse(system, renaming) }),
    ...(prompts && { prompts: mapValues(prompts, (prompt) => inProse(prompt, renaming)) }),
    ...(tools && { tools: [...new Set(tools.map((name) => inName(name, renaming)))] }),
    ...(script && { script: inReplies(script, renaming) }),
    ...(lanes && { lanes: mapValues(lanes, (replies) => inReplies(replies, renaming)) }),
  };
}

/** A sub-agent's lane is named after it. */
function inUserEntry(entry: UserEntry, renaming: Renaming): UserEntry {
  const names = entry.lane?.split("/").map((name) => inName(name, renaming));
  return names ? { ...entry, lane: names.join("/") } : entry;
}

function inReplies(replies: ScriptEntry[], renaming: Renaming): ScriptEntry[] {
  return replies.map((reply) => inReply(reply, renaming));
}

/** A rule for the new name was that of a built-in tool that is off, and does not pass to this one. */
function inPolicy<Rule>(policy: Record<string, Rule>, renaming: Renaming): Record<string, Rule> {
  const rules = Object.entries(policy).filter(([name]) => name !== renaming.to || name === renaming.from);
  return Object.fromEntries(rules.map(([name, rule]) => [inName(name, renaming), rule]));
}

/** What a rule looks for in the prompt or the task changes as they do. */
function inRule({ when, ...reply }: ScriptRule, renaming: Renaming): ScriptRule {
  const { system, user, offers } = when;

  return {
    when: {
      ...when,
      ...(system && { system: inProse(system, renaming) }),
      ...(user && { user: inProse(user, renaming) }),
      ...(offers && { offers: inName(offers, renaming) }),
    },
    ...inReply(reply, renaming),
  };
}

function inReply(reply: ScriptEntry, renaming: Renaming): ScriptEntry {
  const { calls, raw } = reply;

  return {
    ...reply,
    ...(calls && { calls: calls.map((call) => ({ ...call, tool: inName(call.tool, renaming) })) }),
    ...(raw && { raw: inActions(raw, renaming) }),
  };
}

function inActions(raw: string, { from, to, tools }: Renaming): string {
  return writtenActions(raw, tools)
    .filter(({ tool }) => tool === from && tool !== to)
    .reduceRight((text, { range: [start, end] }) => text.slice(0, start) + to + text.slice(end), raw);
}

function inExpectations(expect: Expectations, renaming: Renaming): Expectations {
  const { called, calledInOrder, notCalled } = expect;
  const inCall = (call: ExpectedCall): ExpectedCall =>
    typeof call === "string" ? inName(call, renaming) : { ...call, tool: inName(call.tool, renaming) };

  return {
    ...expect,
    ...(called && { called: called.map(inCall) }),
    ...(calledInOrder && { calledInOrder: calledInOrder.map(inCall) }),
    ...(notCalled && { notCalled: notCalled.map(inCall) }),
  };
}

function inHook(code: string, { from, to }: Renaming): string {
  const quoted = new RegExp(`(?<=["'\`])${from}(?=["'\`])`, "g");
  return code.replace(/.+/g, (line) =>
    UNMISTAKABLE.test(from) || ABOUT_TOOLS.test(line) ? line.replace(quoted, to) : line,
  );
}

/** In what the model is told. A name that could be an ordinary word counts only between backticks. */
function inProse(text: string, { from, to }: Renaming): string {
  return UNMISTAKABLE.test(from)
    ? text.replace(new RegExp(`(?<![\\w/.-])${from}(?![\\w/-]|\\.\\w)`, "g"), to)
    : text.replaceAll(`\`${from}\``, `\`${to}\``);
}

function inName(name: string, { from, to }: Renaming): string {
  return name === from ? to : name;
}

function mapValues<Value>(record: Record<string, Value>, change: (value: Value) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
