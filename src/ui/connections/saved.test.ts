// Saved connections, their keys and the parts that they take, in the tabs of a simulated browser.

import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { Browser } from "../state/simulated/browser.fixture";
import { Tab } from "../state/simulated/tab.fixture";

const at = (port, model = "m") => ({ baseUrl: `http://127.0.0.1:${port}/v1`, model, api: "chat" });
const LOCAL = at(1, "small");
const HOSTED = at(2, "large");
const WITH_LOGIN = { ...LOCAL, baseUrl: "http://me:hunter2@127.0.0.1:1/v1?key=hunter2" };

let browser;
let tab;

beforeEach(async () => {
  browser = new Browser();
  tab = new Tab(browser);
  tab.page.prefer({ speed: tab.page.INSTANT });
  await browser.settle();
});
afterEach(() => browser.close());

async function act(action) {
  const result = await action();
  await browser.settle();
  return result;
}

const secondTab = () => act(() => new Tab(browser));
const reload = () => act(() => tab.reload());
const stored = () => browser.items.get("loopglass.preferences");
const preferencesOf = ({ page }) => page.usePreferences.getState();

describe("saving", () => {
  test("two tabs that save at one moment keep both, and a deletion is not undone by the other tab", async () => {
    const other = await secondTab();

    tab.page.saveConnection("local", LOCAL);
    other.page.saveConnection("hosted", HOSTED);
    await browser.settle();
    expect(preferencesOf(tab).connections).toEqual({ local: LOCAL, hosted: HOSTED });

    tab.page.deleteConnection("local");
    other.page.saveConnection("third", at(3));
    await reload();
    expect(tab.page.savedNames(preferencesOf(tab))).toEqual(["hosted", "third"]);
  });

  test("Setup, the judge and the planner follow an edit and a new name", () => {
    tab.page.saveConnection("local", LOCAL);
    tab.page.chooseConnection("local");
    tab.page.prefer({ judge: "local", planner: "local" });
    tab.page.saveConnection("mine", HOSTED, "local");

    const live = { kind: "live", connection: HOSTED, key: "" };
    expect(tab.page.castOf()).toEqual({ model: live, judge: live, planner: live });
    expect(preferencesOf(tab).connections).toEqual({ mine: HOSTED });
    expect(tab.page.nameInSetup(preferencesOf(tab))).toBe("mine");
  });

  test("Setup keeps a deleted connection only while it is in use", () => {
    const afterDeleting = (model) => {
      tab.page.saveConnection("local", LOCAL);
      tab.page.chooseConnection("local");
      tab.page.prefer({ model });
      tab.page.deleteConnection("local");
      return preferencesOf(tab).connection.model;
    };

    expect([afterDeleting("live"), afterDeleting("scripted")]).toEqual(["small", ""]);
  });

  test("another tab changes neither the model, the judge nor the planner of this one", async () => {
    tab.page.saveConnection("local", LOCAL);
    tab.page.chooseConnection("local");
    tab.page.prefer({ judge: "scripted" });
    const before = tab.page.castOf();
    const other = await secondTab();

    other.page.saveConnection("local", HOSTED);
    await act(() => other.page.prefer({ judge: "local", planner: "local" }));

    expect(tab.page.castOf()).toEqual(before);
    expect(tab.page.nameInSetup(preferencesOf(tab))).toBeUndefined();
  });

  test("the first release's connection opens as it was, and is saved before another takes its place", async () => {
    const state = { model: "live", connection: LOCAL, keys: { "http://127.0.0.1:1": "old" }, remembersKeys: true };
    browser.items.set("loopglass.preferences", JSON.stringify({ state, version: 0 }));
    await reload();
    expect(tab.page.castOf()).toEqual({ model: { kind: "live", connection: LOCAL, key: "old" } });

    tab.page.saveConnection("hosted", HOSTED);
    tab.page.chooseConnection("hosted");
    expect(preferencesOf(tab).connections).toEqual({ hosted: HOSTED, small: LOCAL });
    expect(tab.page.modelChoice()).toEqual({ kind: "live", connection: HOSTED, key: "" });
  });
});

describe("keys", () => {
  const choiceOf = (name) => tab.page.connectionsOf(preferencesOf(tab)).named[name];

  test("a key in a saved address lasts for the visit, whatever another tab saves, and is not stored", async () => {
    tab.page.saveConnection("local", WITH_LOGIN);
    const other = await secondTab();
    await act(() => other.page.saveConnection("hosted", HOSTED));

    expect(choiceOf("local").connection).toEqual(WITH_LOGIN);
    expect(stored()).not.toContain("hunter2");
  });

  test("Remember keys stores such a key, and unticking it in any tab removes it for good", async () => {
    tab.page.saveConnection("local", WITH_LOGIN);
    tab.page.prefer({ remembersKeys: true });
    const other = await secondTab();
    expect(preferencesOf(other).connections.local).toEqual(WITH_LOGIN);

    other.page.prefer({ remembersKeys: false });
    tab.page.saveConnection("hosted", HOSTED);
    expect(stored()).not.toContain("hunter2");
  });

  test("after a reload, a key is lacking only where one was typed, until the user says that none is needed", async () => {
    tab.page.saveConnection("local", LOCAL);
    tab.page.saveConnection("hosted", HOSTED);
    tab.page.setKey(HOSTED, "the-key");
    const lacking = () => ["local", "hosted"].filter((name) => tab.page.lacksKey(choiceOf(name)));
    expect([choiceOf("local").key, choiceOf("hosted").key, lacking()]).toEqual(["", "the-key", []]);
    expect(stored()).not.toContain("the-key");

    await reload();
    expect(lacking()).toEqual(["hosted"]);

    tab.page.setKey(HOSTED, "");
    await reload();
    expect(lacking()).toEqual([]);
  });

  test("a provider's own address lacks a key from the start, unless the address carries one", () => {
    const lacks = (baseUrl) => tab.page.lacksKey({ kind: "live", connection: { ...HOSTED, baseUrl } });

    expect([lacks("https://api.openai.com/v1"), lacks("https://api.openai.com/v1?key=k")]).toEqual([true, false]);
    expect(tab.page.lacksKey({ kind: "scripted" })).toBe(false);
  });
});

describe("a run", () => {
  const JUDGED = {
    task: "Greet.",
    tools: [],
    script: [{ say: "Hello." }, { say: "Again." }],
    expect: { rubric: "It greets." },
  };
  const question = () => tab.page.useServerQuestion.getState().question;
  const judgement = () => tab.run.view.checks.at(-1);

  async function start(scenario, go = "resume") {
    const id = tab.page.addScenario(scenario);
    await act(() => tab.page.goTo({ scenario: id }));
    await act(() => tab.page.startRun(go));
  }

  async function elsewhere(action) {
    await act(() => tab.page.navigate({ screen: "experiments" }));
    action();
    await act(() => tab.go(-1));
  }

  test("that the user plays is left unjudged, with nobody waited for", async () => {
    tab.page.prefer({ model: "human" });
    await start(JUDGED);
    const hello = { role: "assistant", content: "Hello.", calls: [] };
    await act(() => tab.ask((it) => it.reply(tab.run.info.id, tab.run.asks[0], hello)));

    expect([tab.run.state, tab.run.asks]).toEqual(["stopped", []]);
    expect(judgement()).toMatchObject({ outcome: "unjudged", problem: { code: "judge_unscripted" } });
  });

  test("whose judge was deleted is unjudged, though the script could have judged it", async () => {
    tab.page.saveConnection("hosted", HOSTED);
    tab.page.prefer({ judge: "hosted" });
    tab.page.deleteConnection("hosted");
    await start({ ...JUDGED, replies: { judge: [{ say: '{ "pass": true, "reason": "It does." }' }] } });

    expect(judgement().outcome).toBe("unjudged");
    expect(judgement().problem.message).toContain('"hosted" was chosen for this, but this browser no longer has it');
  });

  test.each([
    ["in the same visit", () => {}],
    ["after a reload", reload],
  ])("asks before it calls a judge that was chosen elsewhere, %s", async (_, prepare) => {
    tab.page.saveConnection("hosted", HOSTED);
    await start(JUDGED, "step");
    await elsewhere(() => tab.page.prefer({ judge: "hosted" }));
    await prepare();
    const { length } = tab.run.view.events;

    await act(() => tab.page.resumeRun());
    expect(question().servers).toEqual(["large (http://127.0.0.1:2)"]);

    await act(() => question().answer(false));
    expect(tab.run.view.events).toHaveLength(length);
  });

  test("asks nothing about a judge or a planner that it has no use for", async () => {
    tab.page.saveConnection("hosted", HOSTED);
    await start({ ...JUDGED, expect: undefined }, "step");
    await elsewhere(() => tab.page.prefer({ judge: "hosted", planner: "hosted" }));

    await act(() => tab.page.resumeRun());
    expect([question(), tab.run.info.answer]).toEqual([undefined, "Hello."]);
  });

  test("keeps its server when another is chosen elsewhere, and takes one that is chosen with it in view", async () => {
    const answering = () => tab.page.controlsFor(tab.run).model.connection;
    tab.page.saveConnection("local", LOCAL);
    tab.page.saveConnection("hosted", HOSTED);
    await start(JUDGED, "step");

    tab.page.chooseConnection("local");
    expect(answering()).toEqual(LOCAL);

    await elsewhere(() => tab.page.chooseConnection("hosted"));
    expect(answering()).toEqual(LOCAL);

    await act(() => tab.page.resumeRun());
    expect(question().servers).toEqual(["large (http://127.0.0.1:2)"]);
  });
});
