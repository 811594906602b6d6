// Finds the tools that a reply names in ReAct's text, as a script's `raw` replies do.

import type { TextRange } from "../core/react";
import { labelAt } from "../react-text/labels";
import { plainName } from "../react-text/tool-name";

const NAME_AFTER_LABEL = /^[\s*`"'[]*([\w-]+(?: [\w-]+)*)/d;
const NAME_IN_JSON = /"(?:action|tool)"\s*:\s*"([\w -]+)"/dg;

export interface WrittenAction {
  tool: string;
  range: TextRange;
}

/** In the order of the text. As in the loop, a name may differ from one of `tools` in its case and its separators. */
export function writtenActions(text: string, tools: readonly string[]): WrittenAction[] {
  const labelled = Array.from(text.matchAll(/^/gm), ({ index }) => nameAfterLabel(text, index));
  const inJson = Array.from(text.matchAll(NAME_IN_JSON), ({ indices }) => indices?.[1]);

  return [...labelled, ...inJson]
    .filter((range) => range !== undefined)
    .sort(([a], [b]) => a - b)
    .map((range) => {
      const name = text.slice(...range);
      const tool = tools.includes(name) ? name : tools.find((each) => plainName(each) === plainName(name));
      return { tool: tool ?? name, range };
    });
}

function nameAfterLabel(text: string, lineStart: number): TextRange | undefined {
  const label = labelAt(text, lineStart);
  if (label?.kind !== "action") return undefined;

  const range = NAME_AFTER_LABEL.exec(text.slice(label.end))?.indices?.[1];
  return range && [label.end + range[0], label.end + range[1]];
}
