// Writes a reply as a well-behaved ReAct model would, for the scripted model and the faults that lessons inject.

import { labelAt } from "./labels";

/** A reasoning tag, a chat template's token, or an opening quote that could be taken for the writer's own. */
const MARKUP = /<\/?(?:think|reasoning)|<[|｜]|^"/i;
const FENCE = /`{3,}|~{3,}/g;
const OPENS_DATA = /^\s*[{<]/m;

/** The input is written as given, so that a script can send broken JSON. */
export function writeReactAction(action: { thought: string; tool: string; input: string }): string {
  const thought = action.thought.trim();
  const misleads = looksLikeProtocol(thought) || countFences(thought) > 0 || OPENS_DATA.test(thought);
  const opening = thought ? `Thought: ${misleads ? quote(thought) : thought}\n` : "";

  return `${opening}Action: ${action.tool}\nAction Input: ${action.input}`;
}

export function writeReactAnswer(text: string): string {
  const answer = text.trim();
  const misleads = looksLikeProtocol(answer) || countFences(answer) % 2 === 1;

  return `Final Answer: ${misleads ? quote(answer) : answer}`;
}

function looksLikeProtocol(prose: string): boolean {
  return MARKUP.test(prose) || prose.split("\n").some((line) => labelAt(line, 0));
}

function countFences(prose: string): number {
  return prose.match(FENCE)?.length ?? 0;
}

/** One line of JSON, in which nothing can start a line. The parser decodes only strings with an escape, hence the `\n`. */
function quote(prose: string): string {
  return JSON.stringify(`${prose}\n`).replaceAll("</", "<\\/");
}
