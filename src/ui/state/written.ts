// Text that the user is writing for one place in a run or a scenario, such as the reply to a request.

import { useUnfinishedOf } from "./unfinished";

/** Setting it to undefined, once it has been sent, lets it go. */
export function useWritten<Value>(owner: string, place: string): [Value | undefined, (value?: Value) => void] {
  const [places, change] = useUnfinishedOf<Record<string, Value | undefined>>("replies", owner);

  function write(value?: Value): void {
    change(({ [place]: replaced, ...others } = {}) => {
      if (value !== undefined) return { ...others, [place]: value };
      return Object.keys(others).length > 0 ? others : undefined;
    });
  }

  return [places?.[place], write];
}
