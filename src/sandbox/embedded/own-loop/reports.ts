// Collects what a user's loop reports in one step, within limits that keep it from flooding the journal.

import type { Json } from "../../../core/json";
import type { Problem } from "../../../core/problem";
import type { ProgramCall, ProgramEnding } from "../../../core/program";
import { clip } from "../../output";
import { limitIn } from "../worker/limits";
import type { Report } from "./bridge";
import { problem } from "./problems";

const MOST_CALLS = 1000;
const MOST_LOGS = 100;
const MOST_CHARACTERS = 50_000_000;
const KEPT_OF_A_MESSAGE = 4000;

export class Reports {
  readonly calls: ProgramCall[] = [];
  ending?: ProgramEnding;
  private logs = 0;
  private characters = 0;

  add(report: Report): void {
    if (this.ending) return;
    if ((this.characters += report[1]?.length ?? 0) > MOST_CHARACTERS)
      return this.halt(problem("loop_value_too_large", { limit: MOST_CHARACTERS }));

    if (report[0] === "returned") this.ending = { kind: "returned", value: valueOf(report[1]) };
    else if (report[0] === "threw") this.threw(report[1], report[2], report[3]);
    else this.addCall({ name: report[0], args: report[1], line: report[2], id: report[3] });
  }

  threw(text: string, line?: number, call?: number): void {
    const limit = limitIn(text);
    const reason = limit?.message ?? clip(text, KEPT_OF_A_MESSAGE);
    const cause = line ? problem("loop_threw_at", { line, reason }) : (limit ?? problem("loop_threw", { reason }));

    this.ending ??= limit ? { kind: "halted", problem: cause } : { kind: "threw", problem: cause, call };
  }

  halt(cause: Problem): void {
    this.ending ??= { kind: "halted", problem: cause };
  }

  private addCall(call: ProgramCall): void {
    if (call.name === "log") return this.addLog(call);

    if (this.calls.length - Math.min(this.logs, MOST_LOGS + 1) < MOST_CALLS) this.calls.push(call);
    else this.halt(problem("loop_floods", { limit: MOST_CALLS }));
  }

  private addLog(log: ProgramCall): void {
    this.characters -= log.args.length;
    if ((this.logs += 1) > MOST_LOGS + 1) return;

    const [text = ""] = JSON.parse(log.args) as string[];
    const kept = this.logs > MOST_LOGS ? `[Only ${MOST_LOGS} logs are kept between two calls.]` : text;
    this.calls.push({ ...log, args: JSON.stringify([clip(kept, KEPT_OF_A_MESSAGE)]) });
  }
}

function valueOf(json: string | undefined): Json | undefined {
  return json === undefined ? undefined : (JSON.parse(json) as Json);
}
