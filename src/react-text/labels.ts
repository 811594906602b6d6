// Recognises a ReAct label, however a model dresses it. The parser looks for labels; the writer avoids stray ones.

import type { ReactRepair } from "../core/react";

type LabelKind = "question" | "thought" | "action" | "input" | "observation" | "answer";

export interface Label {
  kind: LabelKind;
  start: number;
  /** Where the label's content begins. */
  end: number;
  repairs: ReactRepair[];
  /** Emphasis that the label opened and left for its content to close, as in `**Action: search**`. */
  openEmphasis: string;
}

/** Spellings are in lower case, without spaces. The last group has Qwen's own markers. */
const SPELLINGS: { repair?: ReactRepair; words: Record<string, LabelKind> }[] = [
  { words: { question: "question", thought: "thought", observation: "observation" } },
  { words: { action: "action", actioninput: "input", finalanswer: "answer" } },
  { repair: "short_label", words: { input: "input", toolinput: "input", arguments: "input", args: "input" } },
  { repair: "short_label", words: { answer: "answer", ai: "answer" } },
  {
    repair: "chinese_label",
    words: { 思考: "thought", 想法: "thought", 观察: "observation", 观察结果: "observation" },
  },
  { repair: "chinese_label", words: { 行动: "action", 动作: "action", 行动输入: "input", 动作输入: "input" } },
  { repair: "chinese_label", words: { 最终答案: "answer", 最终回答: "answer", 答案: "answer" } },
  {
    repair: "decorated_label",
    words: { "✿function✿": "action", "✿args✿": "input", "✿result✿": "observation", "✿return✿": "answer" },
  },
];

const LONGEST_LABEL = 60;
const INDENT = /[^\S\n]*/y;
const LABEL = new RegExp(
  [
    /^(?<marker>#{1,6} *|[-*+•] +|\d+[.)] +)?/,
    /(?<opening>\*{1,3}|_{1,2}|【)?/,
    /(?<name>[\p{L}✿](?:[\p{L}✿\d #]|_(?=\p{L}))*)/u,
    /(?<closing>\*{1,3}|_{1,2}|】)?[ \t]*/,
    /(?:(?<colon>[:：])|(?=\r?\n|$))/,
  ]
    .map((part) => part.source)
    .join(""),
  "u",
);

/** The label that opens the line starting at `start`, if there is one. */
export function labelAt(text: string, start: number): Label | undefined {
  INDENT.lastIndex = start;
  const from = start + (INDENT.exec(text)?.[0].length ?? 0);

  const match = LABEL.exec(text.slice(from, from + LONGEST_LABEL));
  if (!match) return undefined;

  const { marker = "", opening = "", name = "", closing = "", colon } = match.groups ?? {};
  const word = name.toLowerCase().replace(/[\d #_]/g, "");
  const spelling = SPELLINGS.find(({ words }) => Object.hasOwn(words, word));
  const kind = spelling?.words[word];

  // Without its colon, a word is a label only as a heading.
  if (!kind || !(colon || marker.startsWith("#") || (opening && closing))) return undefined;

  const repairs: ReactRepair[] = spelling.repair ? [spelling.repair] : [];
  if (marker || opening || closing) repairs.push("decorated_label");
  if (/\d/.test(name)) repairs.push("numbered_label");

  const end = from + match[0].length;
  const emphasis = closing ? "" : opening;
  const closesHere = text.startsWith(emphasis, end);

  return {
    kind,
    start,
    end: closesHere ? end + emphasis.length : end,
    repairs,
    openEmphasis: closesHere ? "" : emphasis,
  };
}
