// The page's stores and its Worker, in a simulated browser.

import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { Browser } from "./simulated/browser.fixture";
import { Tab } from "./simulated/tab.fixture";

const SCENARIO = { task: "Greet.", tools: [], script: [{ say: "Hello." }, { say: "Again." }] };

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

async function add(fields = {}) {
  const id = tab.page.addScenario({ ...SCENARIO, ...fields });
  await act(() => tab.page.goTo({ scenario: id }));
  return id;
}

async function run(go = "resume") {
  await act(() => tab.page.startRun(go));
  return tab.run.info.id;
}

const secondTab = () => act(() => new Tab(browser, tab.hash));
const reload = () => act(() => tab.reload());
const runs = () => tab.ask((it) => it.listRuns());
const failureIn = ({ page }) => page.useFailure.getState().failure?.code;

describe("scenarios", () => {
  test("an edit that comes after Back goes to the scenario that it was made in", async () => {
    await add({ task: "A" });
    const b = await add({ task: "B" });

    await act(() => tab.go(-1));
    await act(() => tab.page.editDraft(b, { fields: { system: "for B" } }));
    expect(tab.draft.scenario).toEqual({ ...SCENARIO, task: "A" });

    await act(() => tab.go(1));
    expect(tab.draft.scenario.system).toBe("for B");
  });

  test("an edit stays on show whenever it comes while another tab's is being taken up", async () => {
    const id = await add();
    const other = await secondTab();

    for (let ms = 0; ms < 600; ms += 20) {
      other.page.editDraft(id, { fields: { description: `theirs ${ms}` } });
      await browser.after(ms);
      await act(() => tab.page.editDraft(id, { fields: { system: `mine ${ms}` } }));

      expect(tab.draft.scenario).toMatchObject({ description: `theirs ${ms}`, system: `mine ${ms}` });
    }
  });

  test("Run, pressed while a scenario is still opening, runs that one", async () => {
    await add({ task: "A" });
    tab.page.goTo({ scenario: tab.page.addScenario({ ...SCENARIO, task: "B" }) });
    await run();

    expect([tab.draft.scenario.task, tab.run.info.task]).toEqual(["B", "B"]);
  });

  test("a run whose scenario is deleted shows the scenario that it ran", async () => {
    const id = await add();
    const runId = await run();

    await act(() => tab.page.discardDraft(id));

    expect(tab.hash).toBe(`#/playground/run?run=${runId}`);
    expect(tab.draft.scenario.task).toBe("Greet.");
    expect(failureIn(tab)).toBeUndefined();
  });

  describe("that came with a run", () => {
    const typed = () => Object.values(JSON.parse(browser.items.get("loopglass.yaml")).state);
    const type = (text) => tab.page.changeUnfinished("yaml", tab.draft.id, () => text);
    const edit = (system) => act(() => tab.page.editDraft(tab.draft.id, { fields: { system } }));
    const open = (id) => act(() => tab.page.goTo({ run: id }));
    let runId;

    beforeEach(async () => {
      await add();
      runId = await run();
      await open(runId);
    });

    test("one takes edits after Back has asked for its deleted copy", async () => {
      await edit("first");
      await act(() => tab.page.navigate({ screen: "runs" }));
      await act(() => tab.page.goTo({}));
      await act(() => tab.page.discardDraft(tab.draft.id));
      for (const steps of [-1, -1]) await act(() => tab.go(steps));

      await edit("second");
      await reload();
      expect(tab.draft.scenario.system).toBe("second");
    });

    test("an edit that lands while another run is opening does not come along", async () => {
      await add({ task: "Other." });
      const other = await run();
      await open(runId);

      tab.page.goTo({ scenario: "run", run: other });
      await edit("late");
      expect([tab.draft.scenario.task, tab.hash]).toEqual(["Other.", `#/playground/run?run=${other}`]);
    });

    test("typing is found again after an earlier copy has been deleted", async () => {
      await edit("first");
      const copy = tab.draft.id;
      await open(runId);
      type("half");
      await act(() => tab.page.discardDraft(copy));

      await reload();
      expect(JSON.parse(browser.items.get("loopglass.yaml")).state).toEqual({ [tab.draft.id]: "half" });
    });

    test("typing goes with the run, unless it is a saved copy's", async () => {
      await edit("first");
      type("for the copy");
      await open(runId);
      type("for the run");

      await act(() => tab.page.deleteRun(runId));
      expect(typed()).toEqual(["for the copy"]);
    });
  });

  test("an address that names no stored scenario says so", async () => {
    await act(() => tab.page.goTo({ scenario: "my-elsewhere" }));
    expect([tab.hash, failureIn(tab)]).toEqual(["#/playground/cart-total", "scenario_missing"]);
  });

  test("the files as imported are kept with the scenario, its runs and their forks", async () => {
    const id = await add({ files: { "a.txt": "imported" } });
    const reverts = [
      { path: "a.txt", content: "imported" },
      { path: "b.txt", content: null },
    ];
    await act(() => tab.page.editDraft(id, { changes: [{ path: "a.txt", content: "edited" }] }));
    await act(() => tab.page.editDraft(id, { changes: [{ path: "b.txt", content: "new" }] }));
    await run();
    await act(() => tab.page.fork(1, { kind: "retry" }));

    await reload();
    expect([tab.draft.reverts, tab.run.reverts]).toEqual([reverts, reverts]);

    await act(() => tab.page.editDraft(id, { fields: { files: { "c.txt": "" } }, isImport: true }));
    await reload();
    expect([tab.draft.reverts, tab.run.reverts]).toEqual([[], reverts]);
  });
});

describe("preferences", () => {
  const stored = () => browser.items.get("loopglass.preferences");

  test("a key that one tab has forgotten is not stored again by another", async () => {
    tab.page.prefer({ remembersKeys: true, keys: { "http://127.0.0.1:1": "the-key" } });
    const other = await secondTab();
    expect(stored()).toContain("the-key");

    tab.page.prefer({ remembersKeys: false });
    other.page.prefer({ speed: 2 });

    expect(stored()).not.toContain("the-key");
  });

  test("a connection outlasts another tab's change of speed, and leaves that tab its model", async () => {
    const other = await secondTab();
    const connection = { baseUrl: "http://127.0.0.1:1/v1", model: "mine", api: "chat" };

    tab.page.prefer({ model: "live", connection, remembersKeys: true, keys: { "http://127.0.0.1:1": "the-key" } });
    await act(() => other.page.prefer({ speed: 2 }));
    await reload();

    expect(tab.page.modelChoice()).toEqual({ kind: "live", connection, key: "the-key" });
    expect(other.page.usePreferences.getState()).toMatchObject({ model: "scripted", connection });
  });
});

describe("with storage full", () => {
  test("a run stays listed after another is opened, the tab asks before leaving, and it is saved once there is room", async () => {
    await add();
    const old = await run();
    browser.isFull = true;
    const refused = await run();
    await act(() => tab.page.closeRun());

    expect(tab.asksToStay).toBe(true);
    expect((await runs()).find(({ id }) => id === refused)).toMatchObject({ isUnsaved: true, answer: "Hello." });

    browser.isFull = false;
    await act(() => tab.page.deleteRun(old));
    expect(tab.asksToStay).toBe(false);

    await reload();
    expect(await runs()).toMatchObject([{ id: refused, answer: "Hello." }]);
  });

  test("an edit outlasts a look at another scenario, and is saved once there is room", async () => {
    const id = await add();
    browser.isFull = true;
    await act(() => tab.page.editDraft(id, { fields: { system: "kept" } }));
    await act(() => tab.go(-1));
    await act(() => tab.go(1));

    expect([tab.draft.scenario.system, tab.draft.unsaved.code, tab.asksToStay]).toEqual(["kept", "storage_full", true]);

    browser.isFull = false;
    await act(() => tab.page.saveAgain());
    await reload();
    expect([tab.draft.scenario.system, tab.asksToStay]).toEqual(["kept", false]);
  });
});

describe("runs", () => {
  const goOn = (each, text) => act(() => each.page.goOn((it, id) => it.say(id, "followUp", text)));

  test("a run that is renamed while open, here or in another tab, forks under its new title", async () => {
    await add();
    const id = await run();
    const other = await secondTab();

    await act(() => tab.ask((it) => it.renameRun(id, "Renamed")));
    for (const each of [tab, other]) await act(() => each.page.fork(1, { kind: "retry" }));

    expect((await runs()).map(({ title }) => title)).toEqual(["Renamed", "Renamed", "Renamed"]);
  });

  test("a finished run is locked by no tab, so either can continue it and both see that", async () => {
    await add({ script: [{ say: "One." }, { say: "Two." }, { say: "Three." }] });
    await run();
    const other = await secondTab();

    expect([await goOn(other, "More."), await goOn(tab, "More.")]).toEqual([true, true]);

    expect([tab, other].map((each) => [each.run.state, each.run.info.answer])).toEqual([
      ["stopped", "Three."],
      ["stopped", "Three."],
    ]);
    expect(other.run.view.events).toEqual(tab.run.view.events);
  });

  test("a finished run that another tab deletes is closed, with a notice", async () => {
    await add();
    const id = await run();
    const other = await secondTab();

    await act(() => other.page.deleteRun(id));

    expect([tab.run, failureIn(tab), await runs()]).toEqual([undefined, "run_missing", []]);
    expect(tab.hash).not.toContain(id);
  });

  test("an unfinished run belongs to one tab until that tab closes", async () => {
    await add();
    tab.page.prefer({ breakpoints: { model: true } });
    const id = await run();
    const other = await secondTab();

    expect(other.run.state).toBe("watching");
    await expect(other.page.deleteRun(id)).rejects.toThrow("Another tab");

    await act(() => tab.close());
    await act(() => other.page.resumeRun());
    expect(other.run.info.answer).toBe("Hello.");
  });

  test("the tab that has an unfinished run can delete it while another watches", async () => {
    await add();
    tab.page.prefer({ breakpoints: { model: true } });
    const id = await run();
    const other = await secondTab();

    await act(() => tab.page.deleteRun(id));
    expect([tab.run, other.run, await runs()]).toEqual([undefined, undefined, []]);
  });

  test("a run that could not be deleted stays open", async () => {
    await add();
    tab.page.prefer({ breakpoints: { model: true } });
    const id = await run();

    browser.isFull = true;
    await expect(tab.page.deleteRun(id)).rejects.toThrow();
    browser.isFull = false;

    await act(() => tab.page.resumeRun());
    expect(tab.run.info.answer).toBe("Hello.");
  });

  test("a run whose first reply never came asks before another model answers", async () => {
    await add();
    tab.page.prefer({ model: "human" });
    await run();
    (await act(() => new Tab(browser))).page.prefer({ model: "scripted" });

    await reload();
    await act(() => tab.page.resumeRun());
    expect(tab.page.useModelQuestion.getState().question).toMatchObject({ used: "human", chosen: "scripted" });
  });

  test("a command for a run that is no longer open does not reach the one that is", async () => {
    await add();
    const first = await run();
    await run();

    await expect(tab.ask((it) => it.say(first, "followUp", "Late."))).rejects.toThrow("no longer open");
    expect(tab.run.info.answer).toBe("Hello.");
  });

  describe("after another model was chosen elsewhere", () => {
    const question = () => tab.page.useModelQuestion.getState().question;

    beforeEach(async () => {
      await add();
      await run();
      await act(() => tab.page.navigate({ screen: "experiments" }));
      tab.page.prefer({ model: "human" });
      await act(() => tab.go(-1));
    });

    test.each([
      ["in the same visit", () => {}],
      ["after a reload", reload],
    ])("going on asks first, %s", async (_, prepare) => {
      await prepare();
      await act(() => void goOn(tab, "More."));
      expect(question()).toMatchObject({ used: "scripted", chosen: "human" });
      expect(tab.run.state).toBe("stopped");

      await act(() => question().answer("scripted"));
      expect([tab.run.info.answer, tab.page.modelChoice().kind]).toEqual(["Again.", "scripted"]);
    });

    test("a fork asks too", async () => {
      await act(() => void tab.page.fork(1, { kind: "retry" }));
      await act(() => question().answer("scripted"));

      expect(tab.run.info).toMatchObject({ parent: { seq: 1 }, answer: "Hello." });
    });

    test("closing the question leaves the run as it was", async () => {
      const going = goOn(tab, "More.");
      question().answer();

      expect([await going, tab.run.info.answer]).toEqual([false, "Hello."]);
    });
  });

  test("a model that is chosen with the run in view takes over with no question", async () => {
    await add();
    await run();
    tab.page.prefer({ model: "human" });

    expect([await goOn(tab, "More."), tab.run.asks.length]).toEqual([true, 1]);
  });
});
