// Compares the CPU time of two contestants. They take turns, so a machine that speeds up or slows down moves both alike.

import { fork } from "node:child_process";
import { onTestFinished } from "vitest";
import { quantile, repeat } from "./workload.js";

/** Resolves to a function that takes a sample: the µs a turn of `work.runs` runs, each of `work.turns` turns. */
export async function startContestant(work) {
  const child = fork("bench/contestant.js", [JSON.stringify(work)], { execArgv: [] });
  onTestFinished(() => void child.kill());

  const ended = new Promise((resolve) => child.once("exit", resolve));
  const answer = () =>
    new Promise((resolve, reject) => {
      child.once("message", resolve);
      void ended.then(() => reject(new Error(`The process of ${work.engine} ended.`)));
    });

  await answer();
  return () => {
    child.send("sample");
    return answer();
  };
}

/** The medians of each side and of the pairs' ratios, `a` over `b`. Who goes first alternates. */
export async function comparePairs(a, b, { warmUps, pairs }) {
  let isReversed = false;
  async function pair() {
    isReversed = !isReversed;
    return isReversed ? { b: await b(), a: await a() } : { a: await a(), b: await b() };
  }

  await repeat(warmUps, pair);
  const samples = await repeat(pairs, pair);
  const ratios = samples.map((each) => each.a / each.b);

  return {
    a: Math.round(quantile(samples.map((each) => each.a))),
    b: Math.round(quantile(samples.map((each) => each.b))),
    ratio: Number(quantile(ratios).toPrecision(3)),
    range: `${Math.min(...ratios).toPrecision(2)} to ${Math.max(...ratios).toPrecision(2)}`,
    pairs,
  };
}
