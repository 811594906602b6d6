// Makes what a mock answers from: a scenario's script, or a run's replies.

import { ProblemError } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { requireVariables } from "../../engine/variables";
import { kindOf } from "../../formats/detect";
import { isRunFile, readUncheckedRunFile, type UncheckedRunFile } from "../../formats/run-file";
import { readScenario } from "../../formats/scenario";
import type { Answerer } from "../../gateway/answers/answerer";
import { recordingOf } from "../../gateway/answers/recording";
import { ReplayAnswerer, type ReplayOptions } from "../../gateway/answers/replay";
import { ScriptAnswerer } from "../../gateway/answers/script";
import { problem } from "../cli-problems";
import { isFile, loadScenario, readAs } from "../files";
import { warn } from "../terminal";

/** `name` is a file of either kind, or a bundled scenario's name. */
export async function loadAnswerer(name: string, options: ReplayOptions): Promise<Answerer> {
  const source = await (isFile(name) ? readAs(name, readSource) : loadScenario(name));

  return "events" in source ? replayOf(source, options) : scriptOf(source, options);
}

function readSource(text: string): UncheckedRunFile | Scenario {
  if (isRunFile(text)) return readUncheckedRunFile(text);
  if (/^\s*[[{]/.test(text) && kindOf(text) === "transcript") throw new ProblemError(problem("mock_of_transcript"));

  return readScenario(text);
}

export function scriptOf(scenario: Scenario, { ignore = [], goesLive }: ReplayOptions): Answerer {
  const { script = [], rules = [], planner } = scenario;
  if (script.length + rules.length === 0 || planner) throw new ProblemError(problem("mock_needs_script"));
  if (ignore.length > 0 || goesLive) throw new ProblemError(problem("mock_needs_recording"));

  requireVariables(scenario);
  return new ScriptAnswerer(scenario);
}

function replayOf({ events, isEdited }: UncheckedRunFile, options: ReplayOptions): Answerer {
  const recording = recordingOf(events, isEdited);
  if (recording.recorded.length === 0) throw new ProblemError(problem("recording_empty"));

  if (isEdited) warn("The run file has been edited since it was saved. Its replies are served as they now stand.");
  if (!recording.hasTools) warn("The run does not say which tools there were, so tools are not compared.");
  return new ReplayAnswerer(recording, options);
}
