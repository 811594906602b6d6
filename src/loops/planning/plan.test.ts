import fc from "fast-check";
import { expect, test } from "vitest";
import { createPlan, flawsOf, readySteps, revisePlan, withStep } from "./plan";

const seeded = { seed: 7, numRuns: 200 };

/** Each step depends on some earlier ones, and the list is then reversed so that order proves nothing. */
const steps = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 10 }).map((picks) =>
  picks
    .map((each, index) => ({
      id: `s${index}`,
      title: "t",
      dependsOn: index ? [...new Set(each.map((pick) => `s${pick % index}`))] : [],
    }))
    .reverse(),
);

function finish(plan, count) {
  const order = [];
  for (let next; order.length < count && ([next] = readySteps(plan)) && next; order.push(next))
    plan = withStep(plan, next.id, { status: "done" });

  return { plan, order };
}

test("every step of a valid plan starts, and none before its dependencies", () => {
  fc.assert(
    fc.property(steps, (all) => {
      const ids = finish(createPlan({ steps: all }, ""), Infinity).order.map(({ id }) => id);

      expect([flawsOf({ steps: all }), ids.length]).toEqual([[], all.length]);
      for (const { id, dependsOn } of all)
        for (const each of dependsOn) expect(ids.indexOf(each)).toBeLessThan(ids.indexOf(id));
    }),
    seeded,
  );
});

test("a replan keeps finished work, apart from a changed step and what rests on it", () => {
  fc.assert(
    fc.property(steps, fc.nat(10), fc.nat(), (all, count, pick) => {
      const { plan } = finish(createPlan({ steps: all }, ""), count);
      const changed = all[pick % all.length].id;
      const restsOnChange = (id) => id === changed || all.find((each) => each.id === id).dependsOn.some(restsOnChange);

      const revised = revisePlan(
        plan,
        { steps: all.map((each) => (each.id === changed ? { ...each, title: "new" } : each)) },
        "",
      );
      expect(revised.steps.map(({ status }) => status)).toEqual(
        plan.steps.map(({ id, status }) => (restsOnChange(id) ? "pending" : status)),
      );
    }),
    seeded,
  );
});

test.each([
  [[], "plan_empty"],
  [[["a"], ["a"]], "plan_duplicate_id"],
  [[["a", "b"]], "plan_unknown_dependency"],
  [[["a", "a"]], "plan_cycle"],
])("%j is %s", (written, code) => {
  expect(flawsOf({ steps: written.map(([id, ...dependsOn]) => ({ id, title: id, dependsOn })) })[0].code).toBe(code);
});
