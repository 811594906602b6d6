// Requests are stored as differences, and read back whole.

import fc from "fast-check";
import { expect, test } from "vitest";
import { TURN } from "../core/purpose";
import { createSource } from "../core/request";
import { newJournal } from "../runner/session";
import { Journal } from "./writer";

const open = () => new Journal(newJournal({ task: "Do it." }, "embedded"));
const source = (number, content = `Message ${number}`) =>
  createSource({ key: `input:${number}`, kind: "input", priority: 80, message: { role: "user", content } });
const requestOf = (sources, rest = {}) => ({ ...TURN, expects: "calls", sources, tools: [], ...rest });

const anyRequest = fc.record({
  lane: fc.constantFrom("", "step"),
  purpose: fc.constantFrom("turn", "other"),
  sources: fc.array(fc.tuple(fc.nat(8), fc.constantFrom("a", "b")), { maxLength: 8 }),
  tools: fc.subarray([{ name: "one", description: "", parameters: {} }]),
  schema: fc.constantFrom(undefined, { type: "object" }, { type: "array" }),
});

test("any requests read back as they were written, in any order, also from a journal that was stored part-way", () => {
  const property = fc.property(
    fc.array(anyRequest, { maxLength: 150, size: "max" }),
    fc.nat(150),
    fc.array(fc.nat()),
    (all, cut, order) => {
      let journal = open();
      const written = all.map(({ lane, sources, ...rest }, index) => {
        if (index === cut) journal = new Journal(JSON.parse(JSON.stringify(journal.events)));

        const request = requestOf(
          sources.map((each) => source(...each)),
          rest,
        );
        return [journal.writeRequest(lane, request).seq, request];
      });

      const shuffled = order.flatMap((number) => written.slice(number % written.length).slice(0, 1));
      for (const [seq, request] of [...shuffled, ...written]) expect(journal.requests.at(seq)).toEqual(request);
    },
  );

  fc.assert(property, { seed: 15, numRuns: 40 });
});

test("a growing history stores each source once, and reading on does not alter a request that was read before", () => {
  const journal = open();
  const sources = Array.from({ length: 200 }, (_, number) => source(number));
  const events = sources.map((_, count) => journal.writeRequest("", requestOf(sources.slice(0, count + 1))));
  expect(events.at(-1).request.parts).toEqual([[0, 199], sources[199]]);

  const read = [63, 10, 199, 127, 130].map((index) => journal.requests.at(events[index].seq));
  expect(read.map((request) => request.sources.length)).toEqual([64, 11, 200, 128, 131]);
});

test("a schema that repeats is stored once", () => {
  const journal = open();
  const stored = [1, 2, 3].map(() => journal.writeRequest("", requestOf([], { schema: { type: "object" } })));

  expect(stored.map(({ request }) => request.schema)).toEqual([{ type: "object" }, "same", "same"]);
});

test("a message that an event holds is stored as that event's number", () => {
  const journal = open();
  const said = source(1);
  const { seq } = journal.write({ type: "input.queued", queue: "steer", message: said.message });
  const event = journal.writeRequest("", requestOf([said]));

  expect([event.request.parts[0].message, journal.requests.at(event.seq).sources]).toEqual([seq, [said]]);
});
