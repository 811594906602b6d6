#!/usr/bin/env node
// The command line's entry. To add a command, add a file to commands/ and a line to this list.

import { addCheck } from "./commands/check";
import { addExperiment } from "./commands/experiment";
import { addInspect } from "./commands/inspect";
import { addList } from "./commands/list";
import { addMerge } from "./commands/merge";
import { addMock } from "./commands/mock";
import { addRecord } from "./commands/record";
import { addReplay } from "./commands/replay";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addTest } from "./commands/test";
import { runProgram } from "./program";

const COMMANDS = [
  addServe,
  addList,
  addRun,
  addTest,
  addCheck,
  addReplay,
  addMock,
  addRecord,
  addInspect,
  addExperiment,
  addMerge,
];

await runProgram(COMMANDS, process.argv.slice(2));
