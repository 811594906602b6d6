// The loops' real source. Each phase is found by the call that performs it, so a moved line is still the one lit.

import callingSource from "../../loops/function-calling/loop.ts?raw";
import reactSource from "../../loops/react/loop.ts?raw";
import type { Phase } from "../../views/phases";

export const LOOP_SOURCES = {
  react: {
    lines: reactSource.split("\n"),
    calls: {
      request: "pad.request(",
      reply: "context.model(",
      parse: "parseReact(",
      execute: "context.tools(",
      observe: "pad.observe(",
    },
  },
  calling: {
    lines: callingSource.split("\n"),
    calls: {
      request: "chat.request(",
      reply: "context.model(",
      parse: "= reply.message;",
      execute: "context.tools(",
      observe: "chat.remember(",
    },
  },
};

export function excerptOf(
  side: keyof typeof LOOP_SOURCES,
  phase: Phase,
): { number: number; text: string; isCurrent: boolean }[] {
  const { lines, calls } = LOOP_SOURCES[side];
  const written = lines
    .map((text, index) => ({ number: index + 1, text: text.trim(), isCurrent: text.includes(calls[phase]) }))
    .filter(({ text }) => text);
  const at = written.findIndex(({ isCurrent }) => isCurrent);

  return written.slice(at - 1, at + 2);
}
