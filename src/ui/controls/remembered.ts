// Stores that outlast a visit, in local storage. A tab writes only the fields that it changes, and takes up what
// other tabs write. Where storage is blocked, full or damaged, the page works on from memory.

import { create, type StoreApi, type UseBoundStore } from "zustand";

type Change<State> = Partial<State> | ((state: State) => Partial<State>);

type Remembered<State> = UseBoundStore<Omit<StoreApi<State>, "setState">> & {
  setState(change: Change<State>): void;
};

interface Rules<State> {
  /** It holds the user's work, which is worth a question before the tab closes. A preference is not. */
  isWork?: boolean;
  /** What a tab holds on to, whatever another has stored. */
  keeps?(own: State, stored: State): Partial<State>;
  /** Takes out what must not reach storage. */
  forStorage?(state: State): State;
}

interface Refusal {
  isWork: boolean;
  retry(): void;
}

/** The stores that hold something that storage refused, by name. */
export const useRefused = create<Record<string, Refusal | undefined>>(() => ({}));

export function hasRefusedWork(): boolean {
  return Object.values(useRefused.getState()).some((refusal) => refusal?.isWork);
}

export function writeRefusedAgain(): void {
  for (const refusal of Object.values(useRefused.getState())) refusal?.retry();
}

export function remembered<State extends object>(
  name: string,
  initial: State,
  { isWork = false, keeps, forStorage = (state) => state }: Rules<State> = {},
): Remembered<State> {
  const key = `loopglass.${name}`;
  let unwritten: Partial<State> = {};

  const stored = (): State => ({ ...initial, ...read(key), ...unwritten });
  const store = create(stored);
  const { getState, setState: show } = store;

  function merged(): State {
    const latest = stored();
    return { ...latest, ...keeps?.(getState(), latest) };
  }

  function setState(change: Change<State>): void {
    const before = merged();
    const patch = typeof change === "function" ? change(before) : change;
    const isWritten = write(key, forStorage({ ...stored(), ...patch }));

    unwritten = isWritten ? {} : { ...unwritten, ...patch };
    useRefused.setState({ [name]: isWritten ? undefined : { isWork, retry: () => setState({}) } });
    show({ ...before, ...patch }, true);
  }

  globalThis.addEventListener?.("storage", (event) => event.key === key && show(merged(), true));

  return Object.assign(store, { setState });
}

function read(key: string): object | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "{}") as { state?: object }).state;
  } catch {
    return undefined;
  }
}

function write(key: string, state: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ state, version: 0 }));
    return true;
  } catch {
    return false;
  }
}
