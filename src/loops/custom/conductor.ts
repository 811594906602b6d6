// Conducts one call of the user's function. The program runs until it waits. All that it asked for meanwhile is then
// done side by side, and handed back in the order of asking, so it never matters which call ended first.

import type { Context } from "../../core/context";
import { asWritten, type Json } from "../../core/json";
import type { Problem } from "../../core/problem";
import type { JournalledProgram, ProgramCall, ProgramEnding, Settlement } from "../../core/program";
import type { Stop } from "../../core/stop";
import { missingProof } from "../coding/proof";
import { draw } from "./drawing";
import type { Memory } from "./memory";
import { Misuse } from "./misuse";
import { ModelCalls } from "./model-calls";
import { problem } from "./problems";
import type { Round } from "./round";
import { callTools, readToolCall, recordOwnResults } from "./tool-calls";
import { Turns } from "./turns";

/** `nextMessage` costs no budget, so this is what ends a loop that only polls it. */
const MOST_IDLE_ROUNDS = 100;

export class Conductor {
  private readonly turns: Turns;
  private readonly models: ModelCalls;
  private idleRounds = 0;

  constructor(
    private readonly context: Context,
    private readonly memory: Memory,
  ) {
    this.turns = new Turns(context, memory);
    this.models = new ModelCalls(context, memory, this.turns);
  }

  async run(): Promise<Stop> {
    this.turns.takeTask();

    const program = this.context.program(this.context.setup().settings.code ?? "");
    try {
      return await this.conduct(program);
    } catch (error) {
      if (error instanceof Misuse) return failure(error.problem);
      throw error;
    } finally {
      program.close();
    }
  }

  private async conduct(program: JournalledProgram): Promise<Stop> {
    for (let settled: Settlement[] = []; ;) {
      const given = { ...this.turns.handOver(), testsPass: !missingProof(this.context.workspace()) };
      const { calls, ending } = await program.step({ given, settled });

      for (const call of calls) draw(this.context, this.memory, call);
      if (ending) return this.stopFor(ending, calls);

      const round = await this.perform(calls);
      if (round.stop) return round.stop;
      settled = round.settled;
    }
  }

  private async perform(calls: ProgramCall[]): Promise<Round> {
    const named = (name: ProgramCall["name"]): ProgramCall[] => calls.filter((call) => call.name === name);
    const questions = named("model").map((call) => this.models.read(call));
    const uses = named("tool").map((call) => readToolCall(this.context, this.memory, call));

    this.idleRounds = questions.length + uses.length > 0 ? 0 : this.idleRounds + 1;
    if (this.idleRounds > MOST_IDLE_ROUNDS) throw new Misuse(calls.at(-1), problem("own_only_polls"));

    for (const question of questions) {
      const stop = await recordOwnResults(this.context, this.memory, question);
      if (stop) return { settled: [], stop };
    }

    const messages = named("nextMessage").map(({ id }) => ({ id, value: this.turns.nextMessage() }));
    const [replies, results] = await Promise.all([
      this.models.ask(questions),
      callTools(this.context, this.memory, uses),
    ]);

    return {
      settled: [...messages, ...replies.settled, ...results.settled].sort((a, b) => a.id - b.id),
      stop: replies.stop ?? results.stop,
    };
  }

  private stopFor(ending: ProgramEnding, calls: ProgramCall[]): Stop {
    switch (ending.kind) {
      case "returned":
        this.warnOfUnawaited(calls);
        this.models.warnOfUnsent();
        return stopWith(ending.value);
      case "threw":
        return this.models.failureOf(ending.call) ?? failure(ending.problem);
      case "halted":
        return ending.problem.code === "cancelled" ? { reason: "cancelled" } : failure(ending.problem);
    }
  }

  private warnOfUnawaited(calls: ProgramCall[]): void {
    const call = calls.find(({ name }) => name === "model" || name === "tool");
    if (call) this.context.note({ kind: "warning", problem: problem("own_not_awaited") }, call.line);
  }
}

function stopWith(returned: Json | undefined): Stop {
  const answer = asWritten(returned);
  return answer.trim() ? { reason: "final_answer", answer } : failure(problem("own_no_answer"));
}

function failure(cause: Problem): Stop {
  return { reason: "code_error", problem: cause };
}
