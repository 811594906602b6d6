// The flags that name servers, and the keys that go to each.

import { createServer } from "node:http";
import { expect, test } from "vitest";
import { file, loopglass, withKeys } from "./command.fixture";
import { doubler, experiment, listening, modelServer, says } from "./doubling.fixture";

const keysSentTo = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];

test("each server is sent its own key and no other, in its own protocol", async () => {
  const [usual, far, open] = await Promise.all([doubler(), modelServer(() => says("2")), doubler()]);
  const variants = [
    { name: "A", model: "a" },
    { name: "B", connection: "far-away" },
    { name: "C", connection: "open", model: "c" },
  ];
  const { code, stdout } = await withKeys(
    { OPENAI_API_KEY: "usual-key", LOOPGLASS_KEY_FAR_AWAY: "far-key" },
    ...["experiment", experiment(1, { variants }), "--json", "--base-url", usual.url],
    ...["--connection", `far-away=${far.url}`, "--connection", `open=${open.url}`],
    ...["--connection-model", "far-away=b", "--connection-api", "far-away=responses"],
  );

  expect([code, JSON.parse(stdout).model, far.requests[0].url]).toEqual([0, "a, b, c", "/v1/responses"]);
  expect([usual, far, open].map(keysSentTo)).toEqual([["Bearer usual-key"], ["Bearer far-key"], [undefined]]);
  expect(stdout).not.toMatch(/-key|127\.0\.0\.1/);
});

test("flags that do not make a connection are refused before any request", async () => {
  const { url, requests } = await doubler();
  const path = experiment(1, { variants: [{ name: "A", connection: "a-b" }] });
  const given = ["--connection", `a-b=${url}`];

  for (const [flags, reason] of [
    [[], 'Add --connection "a-b=URL"'],
    [given, '"A" names no model'],
    [["--connection", url.replace("//", "//me:secret@")], `was given "${url}"`],
    [[...given, ...given], "given twice"],
    [[...given, "--connection", `a_b=${url}`], "both take their key from LOOPGLASS_KEY_A_B"],
    [[...given, "--connection-model", "ab=m"], '"ab", which has no address'],
    [[...given, "--connection-api", "a-b=soap"], 'no API named "soap"'],
  ]) {
    expect(await loopglass("experiment", path, ...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(reason),
    });
  }
  expect(requests).toEqual([]);
});

test("the first refused key stops the experiment, and its variable is named", async () => {
  let asked = 0;
  const server = createServer((_request, response) => {
    asked += 1;
    response.writeHead(401, { "content-type": "application/json" }).end('{"error":{"message":"Who are you?"}}');
  });
  const path = experiment(20, { variants: [{ name: "A", connection: "far", model: "m" }] });

  expect(await loopglass("experiment", path, "--connection", `far=${await listening(server)}/v1`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Who are you\?\n.*LOOPGLASS_KEY_FAR/),
    stdout: expect.stringContaining("0 of 20 runs."),
  });
  expect(asked).toBe(1);
});

test("`check` and `run` take a judge and a planner from other servers", async () => {
  const models = [];
  const { url } = await modelServer(({ model }) => {
    models.push(model);
    return says('{"pass":false,"reason":"Too curt."}');
  });
  const rubric = file("s.json", { task: "Greet.", script: [{ say: "Hi." }], expect: { rubric: "It is warm." } });
  const far = ["--connection", `far=${url}`];

  expect(await loopglass("check", rubric, ...far, "--judge", "far", "--judge-model", "j")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Too curt."),
  });
  await loopglass("run", "cart-total", ...far, "--planner", "far", "--planner-model", "p");
  expect([...new Set(models)]).toEqual(["j", "p"]);

  expect((await loopglass("check", rubric, "--judge", "far")).stderr).toContain('Add --connection "far=URL"');
  expect((await loopglass("check", rubric, "--judge-model", "j")).stderr).toContain("--judge-model needs a server");
  expect((await loopglass("check", "weather", ...far)).stderr).toContain("Nothing would use the connection");
});
