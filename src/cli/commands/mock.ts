// `loopglass mock`: serves a scenario's script as a model server.

import type { Command } from "commander";
import { ProblemError } from "../../core/problem";
import { reactTurnsIn } from "../../models/mock/history";
import { scriptedReply } from "../../models/scripted/script";
import { problem } from "../cli-problems";
import { loadScenario } from "../files";
import { listen, portOption } from "../listen";
import { createMockServer } from "../mock-server";
import { print, warn } from "../terminal";

const DEFAULT_PORT = 4781;

export function addMock(program: Command): void {
  program
    .command("mock")
    .description("serve a scenario's script on OpenAI's and Anthropic's APIs")
    .argument("<scenario>", "a file, or a bundled scenario's name")
    .addOption(portOption(DEFAULT_PORT))
    .action(mock);
}

async function mock(name: string, { port }: { port: number }): Promise<void> {
  const scenario = await loadScenario(name);
  if (!scenario.script?.length || scenario.planner) throw new ProblemError(problem("mock_needs_script"));

  const { rules, ...served } = scenario;
  if (rules?.length) warn("The mock serves the `script` alone, and ignores this scenario's `rules`.");

  const server = createMockServer((_body, replies, conversation) => {
    const actions = reactTurnsIn(conversation);
    return scriptedReply(served, {
      purpose: "turn",
      lane: "",
      expects: actions === undefined ? "calls" : "react",
      index: actions ?? replies,
    });
  });

  print(`The script is served at ${await listen(server, port)}/v1\nPress Ctrl+C to stop.`);
}
