import { expect, test } from "vitest";
import { leftOut } from "./sources";

/** Each turn sends some keys, and newly leaves out others as `key:reason`. */
function threadOf(...requests) {
  const sourceOf = (text) => ({ key: text.split(":")[0], reason: text.split(":")[1] });
  const turns = [];
  for (const seq of requests.keys()) turns.push({ seq, previous: turns.at(-1) });

  const view = {
    events: requests.map(({ dropped }) => ({ type: "model.requested", request: { dropped: dropped?.map(sourceOf) } })),
    requests: { at: (seq) => ({ sources: requests[seq].sent.map(sourceOf) }) },
  };
  return (at) => leftOut(view, turns[at]).map(({ key, reason }) => `${key}:${reason}`);
}

test.each([[[0, 1, 2, 3, 4]], [[4, 3, 2, 1, 0]], [[2, 0, 4, 1, 3]]])(
  "a turn lists what it leaves out once, the latest first, when turns are visited in the order %j",
  (order) => {
    const leftOutAt = threadOf(
      { sent: ["a", "b", "c"] },
      { sent: ["c"], dropped: ["a:over_budget", "b:over_budget"] },
      { sent: ["a", "c"] },
      { sent: ["c"], dropped: ["a:switched_off"] },
      { sent: [], dropped: ["c:summarised", "b:summarised"] },
    );
    const expected = [
      [],
      ["a:over_budget", "b:over_budget"],
      ["b:over_budget"],
      ["a:switched_off", "b:over_budget"],
      ["c:summarised", "b:summarised", "a:switched_off"],
    ];

    for (const at of order) expect(leftOutAt(at)).toEqual(expected[at]);
  },
);
