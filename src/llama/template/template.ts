// The entry of the Worker in which one template runs. A template comes with a model's file, so it is not trusted.

import { expose } from "comlink";
import { carryProblems } from "../../web/remote-problems";
import { renderRequest } from "./render";

const commands = { ready: (): void => {}, renderRequest };

export type TemplateCommands = typeof commands;

carryProblems();
expose(commands);
