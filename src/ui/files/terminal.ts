// The Terminal's state, which outlasts its tab, and the life of a command: it runs, and then its changes are saved.

import { create } from "zustand";
import type { FileEdit } from "../../core/files";
import { problemOf, type Problem } from "../../core/problem";
import { editOf } from "../../workspace/edit";
import { isUnder } from "../../workspace/paths";
import { useDraft } from "../state/draft";
import { worker } from "../state/worker";
import { changeFiles, currentDestination, type Destination } from "./edits";
import { withCommand, type Line } from "./history";
import type { Workspace } from "./workspace";

const KEPT = 50;

export interface Exchange {
  cwd: string;
  command: string;
  output?: string;
  exitCode?: number;
  /** Why the command did not run to its end. */
  failure?: Problem;
  /** Why its changes were not saved. */
  refusal?: Problem;
  /** Changes to the past, which wait for the user to ask for a fork. */
  held?: { to: Destination; edit: FileEdit };
}

interface Shell {
  log: Exchange[];
  cwd: string;
}

interface Terminal {
  /** By scenario. */
  shells: Record<string, Shell | undefined>;
  history: readonly string[];
  line: Line;
  busy?: { command: string; phase: "running" | "saving" };
}

const NEW_SHELL: Shell = { log: [], cwd: "" };

export const useTerminal = create<Terminal>(() => ({ shells: {}, history: [], line: { text: "" } }));

// A command that outlived its scenario would hold up the next one's Terminal, for changes that cannot be saved.
useDraft.subscribe(({ id }, before) => id !== before.id && stopCommand());

export function useShell(): Shell {
  const scenario = useDraft(({ id }) => id);
  return useTerminal(({ shells }) => shells[scenario]) ?? NEW_SHELL;
}

export function setLine(line: Line): void {
  useTerminal.setState({ line });
}

export function stopCommand(): void {
  if (useTerminal.getState().busy?.phase === "running") void worker.ask((it) => it.stopByHand());
}

export async function runCommand(command: string, workspace: Workspace): Promise<void> {
  const to = currentDestination();
  useTerminal.setState(({ history }) => ({ history: withCommand(history, command) }));
  if (command.trim() === "clear") return changeShell(to.scenario, (shell) => ({ ...shell, log: [] }));

  const { cwd: last } = useTerminal.getState().shells[to.scenario] ?? NEW_SHELL;
  const { cwd, exchange } = await execute({ cwd: last, command }, workspace, to);

  changeShell(to.scenario, ({ log }) => ({ cwd, log: [...log, exchange].slice(-KEPT) }));
  useTerminal.setState({ busy: undefined });
}

export async function saveInFork(exchange: Exchange): Promise<void> {
  const { held, ...rest } = exchange;
  if (!held || !(await changeFiles(held.to, held.edit))) return;

  changeShell(held.to.scenario, ({ cwd, log }) => ({ cwd, log: log.map((each) => (each === exchange ? rest : each)) }));
}

/** Resolves to what came of the command, and the folder in which the next one starts. */
async function execute(
  { cwd, command }: Exchange,
  { tree, sandbox, packages }: Workspace,
  to: Destination,
): Promise<{ cwd: string; exchange: Exchange }> {
  useTerminal.setState({ busy: { command, phase: "running" } });

  try {
    const files = Object.fromEntries(tree.files);
    const result = await worker.ask((it) => it.exec({ files, sandbox, packages }, command, cwd));
    useTerminal.setState({ busy: { command, phase: "saving" } });

    const unsaved = await save(to, editOf(tree, result.changes));
    const { output, exitCode } = result;
    // The folder that the command ended in may be one that it made.
    return { cwd: unsaved ? cwd : result.cwd, exchange: { cwd, command, output, exitCode, ...unsaved } };
  } catch (error) {
    const hasFolder = [...tree.files.keys()].some((path) => isUnder(path, cwd));
    return { cwd: hasFolder ? cwd : "", exchange: { cwd, command, failure: problemOf(error) } };
  }
}

/** Resolves to why the edit has not been saved, if it has not. */
async function save(to: Destination, edit: FileEdit): Promise<Pick<Exchange, "refusal" | "held"> | undefined> {
  if (edit.length === 0) return undefined;
  if (to.target === "fork") return { held: { to, edit } };

  return changeFiles(to, edit).then(
    () => undefined,
    (error: unknown) => ({ refusal: problemOf(error) }),
  );
}

function changeShell(scenario: string, change: (shell: Shell) => Shell): void {
  useTerminal.setState(({ shells }) => ({ shells: { ...shells, [scenario]: change(shells[scenario] ?? NEW_SHELL) } }));
}
