// Reads a run as a recording: each request that was made, and what came of it.

import { messagesOf } from "../../core/request";
import type { EventOf, JournalEvent } from "../../journal/events";
import { RunView } from "../../views/run-view";
import type { TurnView } from "../../views/turns";
import type { Answer, Outcome } from "../exchange";
import { failureIn, originalIn, termsIn } from "../journal/outcomes";
import type { Comparable } from "./aspects";

export interface Recorded {
  /** It is made when it is needed, since all the requests of a long run would not fit in memory. */
  request: () => Comparable;
  outcome: Outcome;
}

export interface Recording {
  recorded: Recorded[];
  /** A transcript may not say which tools there were. */
  hasTools: boolean;
}

/** In a file that was edited by hand, a reply as its server wrote it may no longer be what the run says. */
export function recordingOf(events: readonly JournalEvent[], isEdited = false): Recording {
  const view = new RunView(events);
  const hasTools = !view.start.imported?.lacks.includes("schemas");

  // What a loop of ours went on to ask in a fork is not what the user's agent will.
  const turns = view.turns.turns.filter(({ seq }) => seq < (view.adoption?.seq ?? Infinity));
  const recorded = turns.flatMap((turn) => {
    const request = (): Comparable => {
      const asked = view.requests.at(turn.seq);
      const tools = asked.expects === "calls" ? asked.tools : [];
      return { ...termsIn(turn.ending?.wire), messages: messagesOf(asked), ...(hasTools && { tools }) };
    };

    return outcomesOf(turn, isEdited).map((outcome) => ({ request, outcome }));
  });

  return { recorded, hasTools };
}

function outcomesOf({ retries, ending }: TurnView, isEdited: boolean): Outcome[] {
  const problems = [...retries.map(({ problem }) => problem), ending?.type === "model.failed" && ending.stop.problem];
  const failures = problems.flatMap((problem) => (problem && failureIn(problem)) || []);

  return ending?.type === "model.replied" ? [...failures, answerOf(ending, isEdited)] : failures;
}

function answerOf(reply: EventOf<"model.replied">, isEdited: boolean): Answer {
  const { message, truncated, usage, model, edited } = reply;
  const original = isEdited ? undefined : originalIn(reply);

  return { kind: "answer", origin: "recording", message, truncated, usage, model, edited, original };
}
