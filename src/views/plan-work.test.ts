import { expect, test } from "vitest";
import { call, done, echo, play } from "../runner/run.fixture";
import { loadBundled } from "../scenarios/list";
import { workBehind } from "./plan-work";

const names = (calls) => calls.map((each) => each.call.name);
const stepIn = (plan, title) => plan.steps.find((step) => step.title === title);

test.each(["cart-total", "blocked-plan", "failing-step", "release-notes"])(
  "in %s, a step that was worked on leads to the same place from every moment",
  async (name) => {
    const { view, plan: last } = await play(await loadBundled(name));

    for (const step of last.steps.filter(({ status }) => status !== "pending")) {
      const work = workBehind(view, last, step);
      expect(work.seq, step.title).toBeDefined();

      for (const { plan } of view.plans.filter((each) => stepIn(each.plan, step.title))) {
        expect(workBehind(view, plan, stepIn(plan, step.title)).seq, step.title).toBe(work.seq);
      }
    }
  },
);

test("a step that a replan put off keeps the calls of its first try apart from its evidence", async () => {
  const { view } = await play(await loadBundled("cart-total"));
  const [{ plan }] = view.plans;
  const { cited, others, seq } = workBehind(view, plan, stepIn(plan, "Run the tests"));

  expect([cited, others].map((calls) => calls.map(({ finished }) => finished.details.report.ok))).toEqual([
    [true],
    [false],
  ]);
  expect(seq).toBe(cited[0].finished.seq);
});

test("an open criterion leads to the proof that it gets later", async () => {
  const { view } = await play(await loadBundled("cart-total"));
  const [{ plan }] = view.plans;
  const proofs = plan.criteria.map((criterion) => workBehind(view, plan, criterion));

  expect(proofs.map(({ subject, cited }) => [subject.status, ...names(cited)])).toEqual([
    ["passed", "run_tests"],
    ["passed", "run_tests"],
  ]);
});

test("a later plan that uses a step's id again does not take its calls", async () => {
  const create = { steps: [{ id: "a", title: "Look" }] };
  const { view, plan } = await play({
    loop: "plan-execute",
    tools: ["list_files", echo],
    planner: [{ create }, { create }],
    lanes: { a: [call("list_files"), done, call("echo", { text: "hi" }), done] },
    script: [done, done],
    user: [{ continue: "Again." }],
  });
  const works = [view.plans[0].plan, plan].map((each) => workBehind(view, each, each.steps[0]));

  expect(works.map(({ cited, others }) => names([...cited, ...others]))).toEqual([["list_files"], ["echo"]]);
});
