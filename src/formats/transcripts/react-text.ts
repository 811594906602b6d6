// Plain ReAct text: Question, Thought, Action and Observation lines, numbered or not.

import stripAnsi from "strip-ansi";
import { asObject, asText, asWritten, isObject, parseJson } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import { callOf, extra, type Conversation, type Entry, type ReplyEntry } from "../../protocols/conversation";

const LABEL =
  /^[ \t>*]*(Question|Claim|Thought|Action Input|Action|Observation|Final Answer|Answer)(?: ?\d+)?\**[:：]\**[ \t]*/gim;

interface Section {
  label: string;
  body: string;
  whole: string;
}

export function readReactText(logged: string): Conversation[] | undefined {
  const text = stripAnsi(logged).replace(/^> Finished chain\.$/gm, "");
  const marks = [...text.matchAll(LABEL)];
  const sections = marks.map((mark, index): Section => {
    const whole = text.slice(mark.index, marks[index + 1]?.index);
    return { label: (mark[1] ?? "").toLowerCase(), body: whole.slice(mark[0].length).trim(), whole: whole.trim() };
  });
  if (!sections.some(({ label }) => label === "action" || label === "final answer")) return undefined;

  const episodes: Section[][] = [];
  for (const section of sections) {
    if (episodes.length === 0 || section.label === "question" || section.label === "claim") episodes.push([]);
    episodes.at(-1)?.push(section);
  }

  const preamble = text.slice(0, marks[0]?.index).trim();
  return episodes.map((episode, index) => ({
    entries: [...(preamble && index === 0 ? [extra("preamble", preamble)] : []), ...entriesOf(episode)],
  }));
}

function entriesOf(sections: Section[]): Entry[] {
  const entries: Entry[] = [];
  let reply: ReplyEntry | undefined;
  let isDirected = false;

  for (const { label, body, whole } of sections) {
    if (label === "question" || label === "claim" || label === "observation") {
      entries.push({ kind: label === "observation" ? "result" : "user", text: body });
      reply = undefined;
      continue;
    }

    if (!reply || (isDirected && label !== "action input"))
      entries.push((reply = { kind: "reply", text: "", calls: [] }));
    reply.text += reply.text ? `\n${whole}` : whole;
    isDirected = label !== "thought";

    if (label === "action") reply.calls = callsIn(body);
    if (label === "action input") reply.calls = reply.calls.map((call) => ({ ...call, arguments: argumentsFor(body) }));
  }

  return entries;
}

function callsIn(action: string): ToolCall[] {
  const { name, input } = fromJson(action) ?? fromLine(action.split("\n")[0]?.trim() ?? "");
  if (/^(finish|final answer)$/i.test(name)) return [];

  return [callOf("", name, input === undefined ? "" : argumentsFor(input))];
}

interface Action {
  name: string;
  input?: string;
}

function fromJson(action: string): Action | undefined {
  const parsed = /^[`{]/.test(action) && parseJson(action.slice(action.indexOf("{"), action.lastIndexOf("}") + 1));
  const { action: name, action_input: input } = asObject(parsed && parsed.ok && parsed.value);

  return name ? { name: asText(name), input: asWritten(input) } : undefined;
}

/** `name[input]`, `name(input)`, `name: input`, or a name alone. */
function fromLine(line: string): Action {
  const [, name = line, ...inputs] = /^([\w .-]+)(?:\[(.*)\]|\((.*)\)|: (.*))/.exec(line) ?? [];
  return { name: name.trim(), input: inputs.find((each) => each !== undefined) };
}

function argumentsFor(input: string): string {
  const parsed = parseJson(input);
  if (parsed.ok && isObject(parsed.value)) return input;

  return JSON.stringify({ input: parsed.ok && typeof parsed.value === "string" ? parsed.value : input });
}
