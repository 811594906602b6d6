// A failure gives the server's own reason, and is waited out for as long as it needs.

import { afterEach, describe, expect, test, vi } from "vitest";
import { liveModel } from "./model";
import { against, callOf, chunk, refuses, requestOf, says, serving, user } from "./server.fixture";

const REASON = "The pantry is closed";
const quoting = {
  message: "Provider returned error",
  metadata: { raw: JSON.stringify({ error: { message: REASON } }) },
};
const page = (status, html) => (response) => response.writeHead(status, { "content-type": "text/html" }).end(html);

test.each([
  ["a 404's body", refuses(404, { error: { message: REASON } })],
  ["a 404's plain text", page(404, REASON)],
  ["OpenRouter's metadata", refuses(400, { error: quoting })],
  ["OpenRouter's metadata, as plain text", refuses(502, { error: { ...quoting, metadata: { raw: REASON } } })],
  ["OpenRouter's metadata, in a stream", [{ error: quoting }]],
  ["a choice's error", [{ choices: [{ delta: {}, finish_reason: "error", error: { message: REASON } }] }]],
  ["a 200 that holds only an error", refuses(200, { error: REASON })],
  [
    "a 200 that holds an error beside its reply",
    refuses(200, { error: REASON, choices: [{ message: { content: "" } }] }),
  ],
  ["a 200 in plain text", page(200, REASON)],
  ["an error after the finish", [...says("The total is"), { error: { message: REASON } }]],
  ["a list of details", refuses(422, { detail: [{ msg: REASON }] })],
  ["a proxy's page with no title", page(502, `<html><style>p { color: red }</style><h1>${REASON}</h1></html>`)],
  ["a proxy's page with a vague title", page(502, `<title>Error</title><p>${REASON}</p>`)],
  ["a web page", page(400, `<title>${REASON}</title>`)],
])("the reason is found in %s", async (_name, failure) => {
  const { problem } = await against([failure]);

  expect(problem.message).toContain(REASON);
  expect(problem.message).not.toMatch(/<|color|\\"/);
});

test.each([
  ["an error event", { type: "error", message: REASON }],
  ["a failed response", { type: "response.failed", response: { error: { message: REASON } } }],
])("over Responses, the reason is found in %s", async (_name, event) => {
  expect((await against([[event]], { api: "responses" })).problem.params).toEqual({ reason: REASON });
});

test.each([
  ["a web page", page(400, "<p>secret-key-123")],
  ["a finish", [{ choices: [{ finish_reason: "error", error: "secret-key-123" }] }]],
  ["the part that is cut off", refuses(400, { error: `${"x".repeat(490)}secret-key-123` })],
])("a key that is repeated in %s is not kept", async (_name, failure) => {
  expect(JSON.stringify((await against([failure], { key: "secret-key-123" })).view.events)).not.toContain("secret-key");
});

test.each([
  [404, { message: "No endpoints found that support tool use." }, "model_no_tools", 1],
  [429, { message: "Too many tokens, please wait before trying again." }, "model_busy", 5],
  [429, { message: "You exceeded your current quota.", code: "insufficient_quota" }, "model_refused", 1],
])("%i %j is %s after %i tries", async (status, error, code, tries) => {
  const { problem, bodies } = await against([refuses(status, { error })]);
  expect([problem.code, bodies.length]).toEqual([code, tries]);
});

describe("the wait after a rate limit", () => {
  async function firstWait(failure) {
    const { baseUrl } = await serving([failure]);
    const stopper = new AbortController();
    const onRetry = vi.fn(() => stopper.abort());
    const call = callOf({ signal: stopper.signal, onRetry });

    await expect(liveModel({ baseUrl, model: "m", api: "chat" }).complete(requestOf([]), call)).rejects.toThrow();
    return onRetry.mock.calls[0][0].waitMs;
  }

  test("outlasts a quota that is counted by the minute", async () => {
    const { retries } = await against([refuses(429, {})]);
    const scale = (await firstWait(refuses(429, {}))) / retries[0].waitMs;

    expect(retries.map(({ waitMs }) => waitMs * scale)).toEqual([5000, 10_000, 20_000, 40_000]);
  });

  test.each([
    ["a header", refuses(429, {}, { "retry-after": "61" }), 61_000],
    ["a header, up to two minutes", refuses(429, {}, { "retry-after": "86400" }), 120_000],
    ["a header's date", refuses(429, {}, { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" }), 120_000],
    ["the reason", refuses(429, [{ error: { message: "Please retry in 37.5s." } }]), 37_500],
    ["an error inside a stream", [{ error: { message: "Rate limit exceeded" } }], 5000],
  ])("follows %s", async (_name, failure, waitMs) => {
    expect(await firstWait(failure)).toBe(waitMs);
  });
});

describe("silence", () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  /** A server that sends each piece a minute after the last, on a clock that the test moves, and then hangs. */
  async function outcomeOf(pieces, idleSeconds = undefined) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    let body;
    vi.stubGlobal("fetch", async (_url, { signal }) => {
      signal.addEventListener("abort", () => body.error(signal.reason));
      const stream = new ReadableStream({ start: (controller) => void (body = controller) });
      return new Response(stream, { headers: { "content-type": "text/event-stream" } });
    });

    const model = liveModel({ baseUrl: "http://127.0.0.1:1/v1", model: "m", api: "chat", idleSeconds }, "", {
      retries: 0,
    });
    let outcome;
    model.complete(requestOf([user("Go.")]), callOf()).then(
      ({ message }) => (outcome = message.content),
      ({ problem }) => (outcome = problem.code),
    );

    for (const piece of pieces) {
      await vi.advanceTimersByTimeAsync(60_000);
      if (!outcome) body.enqueue(new TextEncoder().encode(piece));
    }
    await vi.advanceTimersByTimeAsync(0);
    return outcome;
  }

  const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
  const comments = Array(4).fill(": still thinking\n\n");
  const answer = event(says("At last.")[0]);

  test("is broken by a comment, until the reply has ended", async () => {
    expect(await outcomeOf([...comments, answer, ...comments])).toBe("At last.");
  });

  test("is broken by part of an event", async () => {
    expect(await outcomeOf([...answer.match(/[^]{1,12}/g), ...comments])).toBe("At last.");
  });

  test.each([comments[0], event(chunk({}))])("is not broken for ever by %j", async (nothing) => {
    const forMinutes = (count) => Array(count).fill(nothing);
    const word = event(chunk({ content: "Well. " }));

    expect(await outcomeOf([...forMinutes(31), answer])).toBe("model_stalled");
    expect(await outcomeOf([...forMinutes(28), word, ...forMinutes(28), answer, ...comments])).toBe("Well. At last.");
  });

  test("may last as long as the connection says, and no longer", async () => {
    const pieces = [event(chunk({ content: "Well. " })), answer, ...comments];

    expect(await outcomeOf(pieces, 59)).toBe("model_idle");
    expect(await outcomeOf(pieces, 61)).toBe("Well. At last.");
  });
});

test("a placeholder for a key, such as x, is not blotted out of the server's reason", async () => {
  const message = "max_tokens exceeds the limit";
  const { problem } = await against([refuses(400, { error: { message } })], { key: "x" });

  expect(problem.params.reason).toBe(message);
});
