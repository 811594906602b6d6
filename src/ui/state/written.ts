// Text that the user is writing for one place in a run or a scenario, such as the reply to a request.

import { changeUnfinished, unfinishedOf, useUnfinishedOf } from "./unfinished";

type Places<Value> = Record<string, Value | undefined>;

/** Setting it to undefined, once it has been sent, lets it go. */
export function useWritten<Value>(owner: string, place: string): [Value | undefined, (value?: Value) => void] {
  const [places] = useUnfinishedOf<Places<Value>>("replies", owner);
  return [places?.[place], (value) => write(owner, place, value)];
}

export function writtenAt<Value>(owner: string, place: string): Value | undefined {
  return unfinishedOf<Places<Value>>("replies", owner)?.[place];
}

export function write<Value>(owner: string, place: string, value?: Value): void {
  changeUnfinished<Places<Value>>("replies", owner, ({ [place]: replaced, ...others } = {}) => {
    if (value !== undefined) return { ...others, [place]: value };
    return Object.keys(others).length > 0 ? others : undefined;
  });
}
