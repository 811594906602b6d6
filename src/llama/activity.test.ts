import { expect, test } from "vitest";
import { activityIn } from "./activity";

test("the progress of reading counts only the tokens that are not cached", () => {
  const chunk = { prompt_progress: { total: 500, cache: 400, processed: 432 } };
  expect(activityIn(chunk)).toEqual({ kind: "reading", read: 32, total: 100, cached: 400 });
});

test("a speed is given from the second token on", () => {
  const after = (tokens) => activityIn({ timings: { predicted_n: tokens, predicted_per_second: 12.5 } });

  expect(after(1)).toBeUndefined();
  expect(after(2)).toEqual({ kind: "writing", tokens: 2, tokensPerSecond: 12.5 });
});
