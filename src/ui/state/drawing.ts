// Paces a running run by the screen. The Worker sends nothing until an update has been drawn, so that one is never
// dropped half-drawn for the next.

import { loadAhead } from "../controls/lazy-ahead";

const LONGEST_DRAW_MS = 150;

let runCode: Promise<[typeof import("../../views/run-view"), typeof import("./covers"), void]> | undefined;
let drawing: { update: object; done(): void } | undefined;

/** What it takes to show a run, none of which the first paint needs. */
export function loadRunCode(): NonNullable<typeof runCode> {
  return (runCode ??= Promise.all([import("../../views/run-view"), import("./covers"), loadAhead()]));
}

export function untilDrawn(update: object): Promise<void> {
  return new Promise((done) => {
    drawing = { update, done };
    setTimeout(done, LONGEST_DRAW_MS);
  });
}

/** Says that an update is on screen. With none, says that nothing more need be waited for. */
export function markDrawn(update?: object): void {
  if (!update || update === drawing?.update) drawing?.done();
}
