// Two tabs do whatever a user can, in any order and often before the last thing has settled. A plain model says what
// each scenario should hold.

import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser } from "./simulated/browser.fixture";
import { Tab } from "./simulated/tab.fixture";

const JOURNEYS = Number(process.env.LOOPGLASS_JOURNEYS ?? 40);
const BUNDLED = "cart-total";
/** Each tab has a field of its own, so that the outcome never depends on which of two edits is stored first. */
const FIELDS = ["system", "description"];

class Model {
  /** By id: every scenario that has been saved, and what was typed and not applied. */
  scenarios = new Map();
  typed = new Map();
  /** By title: the scenario that each run started with, and how many forks bear that title too. */
  runs = new Map();
  /** By tab: an edit that was begun, like a slow command, and has not landed yet. */
  late = [];
  count = 0;

  unique(word) {
    return `${word}-${++this.count}`;
  }

  edit({ id, scenario: shown }, change) {
    const scenario = this.scenarios.get(id) ?? structuredClone(shown);
    this.scenarios.set(id, { ...scenario, ...change(scenario) });
  }
}

const pickFrom = (list, pick) => list[pick % list.length];
const isInPlayground = (tab) => tab.page.currentPlace() !== undefined && tab.draft.scenario !== undefined;
const runsIn = (tab) => tab.ask((it) => it.listRuns());

function addFile(model, tab, draft) {
  const path = model.unique("file");
  model.edit(draft, ({ files }) => ({ files: { ...files, [path]: path } }));
  tab.page.editDraft(draft.id, { changes: [{ path, content: path }] });
}

const ANYWHERE = {
  add({ model, tab }) {
    const scenario = { task: model.unique("task"), tools: [], script: [{ say: "Done." }] };
    const id = tab.page.addScenario(scenario);
    model.scenarios.set(id, scenario);
    tab.page.goTo({ scenario: id });
  },
  open: ({ model, tab, pick }) => tab.page.goTo({ scenario: pickFrom([BUNDLED, ...model.scenarios.keys()], pick) }),
  back: ({ tab }) => tab.go(-1),
  forward: ({ tab }) => tab.go(1),
  visitRuns: ({ tab }) => tab.page.navigate({ screen: "runs" }),
  followHeader: ({ tab }) => tab.page.goTo({}),

  async reload({ model, tab, side, browser }) {
    if (tab.asksToStay) await browser.settle();
    model.late[side] = undefined;
    tab.reload();
  },

  async openRun({ tab, pick }) {
    const run = pickFrom(await runsIn(tab), pick);
    if (run) tab.page.goTo({ run: run.id });
  },

  async deleteRun({ model, tab, pick, browser }) {
    await browser.settle();
    const run = pickFrom(await runsIn(tab), pick);
    if (!run) return;

    await tab.page.deleteRun(run.id);
    model.runs.get(run.title).copies -= 1;
    await browser.settle();
  },

  finishLateEdit({ model, tab, side }) {
    if (model.late[side]) addFile(model, tab, model.late[side]);
    model.late[side] = undefined;
  },
};

const IN_PLAYGROUND = {
  editFile: ({ model, tab }) => addFile(model, tab, tab.draft),
  beginLateEdit: ({ model, tab, side }) => void (model.late[side] = tab.draft),
  closeRun: ({ tab }) => tab.page.closeRun(),
  rewind: ({ tab }) => tab.page.stepBack(),

  editField({ model, tab, side }) {
    const fields = { [FIELDS[side]]: model.unique("text") };
    model.edit(tab.draft, () => fields);
    tab.page.editDraft(tab.draft.id, { fields });
  },

  type({ model, tab }) {
    const text = model.unique("typed");
    if (!tab.draft.fromRun) model.typed.set(tab.draft.id, text);
    tab.page.changeUnfinished("yaml", tab.draft.id, () => text);
  },

  async run({ model, tab, browser }) {
    await tab.page.followed();
    // The bundled scenario needs a sandbox.
    if (tab.draft.id === BUNDLED) return;

    const title = model.unique("run");
    model.runs.set(title, { scenario: tab.draft.scenario, copies: 1 });
    tab.page.startRun("resume", () => title);
    await browser.settle();
  },

  async fork({ model, tab, browser }) {
    await browser.settle();
    if (!tab.run) return;

    model.runs.get(tab.run.info.title).copies += 1;
    expect(await tab.page.fork(tab.run.view.last, { kind: "retry" })).toBe(true);
    await browser.settle();
  },

  async deleteScenario({ model, tab, browser }) {
    await browser.settle();
    const { id } = tab.draft;
    if (!model.scenarios.has(id)) return;

    await tab.page.discardDraft(id);
    model.scenarios.delete(id);
    model.typed.delete(id);
    model.late = model.late.map((draft) => (draft?.id === id ? undefined : draft));
    await browser.settle();
  },
};

/** What a tab shows is what its address names, with every edit that was made to it and no other. */
function expectTrueToAddress(model, tab) {
  const { draft, run, page } = tab;
  expect(Object.keys(page.useLibrary.getState().saved).sort()).toEqual([...model.scenarios.keys()].sort());
  if (!page.currentPlace()) return;

  const at = page.useRun.getState().pinned;
  expect(page.currentPlace()).toEqual({ scenario: page.addressedAs(draft), run: run?.info.id, at });
  expect(tab.hash).toContain(`/${page.addressedAs(draft)}${run ? `?run=${run.info.id}` : ""}`);

  const isSaved = !draft.fromRun && (draft.id !== BUNDLED || model.scenarios.has(BUNDLED));
  if (isSaved) expect(draft.scenario).toEqual(model.scenarios.get(draft.id));
  if (run) expect(draft.scenario.task).toBe(run.view.start.scenario.task);
}

async function expectAllStored(model, browser) {
  const tab = new Tab(browser);

  for (const id of model.scenarios.keys()) {
    tab.page.goTo({ scenario: id });
    await browser.settle();
    expect(tab.draft.id).toBe(id);
    expectTrueToAddress(model, tab);
  }

  expect(JSON.parse(browser.items.get("loopglass.yaml") ?? '{"state":{}}').state).toMatchObject(
    Object.fromEntries(model.typed),
  );

  const runs = await runsIn(tab);
  for (const [title, { scenario, copies }] of model.runs) {
    const family = await Promise.all(
      runs.filter((run) => run.title === title).map(({ id }) => tab.ask((it) => it.loadRun(id))),
    );
    expect(family.map(({ events }) => events[0].scenario)).toEqual(Array(copies).fill(scenario));
    expect(family.map(({ events }) => events.at(-1).stop?.answer)).toEqual(Array(copies).fill("Done."));
  }
}

/** `ticks` is how long the user waits before doing the next thing. With none, it is until all has settled. */
function commandOf([name, act]) {
  const ticks = fc.option(fc.nat(12), { freq: 3 });

  return fc.record({ side: fc.nat(1), pick: fc.nat(9), ticks }).map(({ side, pick, ticks }) => ({
    toString: () => `${name}(tab ${side}, pick ${pick}, ticks ${ticks})`,
    check: () => true,

    async run(model, { browser, tabs }) {
      const tab = tabs[side];
      if (name in ANYWHERE || isInPlayground(tab)) await act({ model, browser, tab, side, pick });

      for (let count = 0; count < (ticks ?? 0); count += 1) await tick();
      if (ticks !== null) return;

      await browser.settle();
      for (const each of tabs) expectTrueToAddress(model, each);
    },
  }));
}

test("no journey through two tabs loses an edit or applies it to another scenario", { timeout: 0 }, async () => {
  const commands = Object.entries({ ...ANYWHERE, ...IN_PLAYGROUND }).map(commandOf);

  const holds = fc.asyncProperty(fc.commands(commands, { maxCommands: 60, size: "max" }), async (journey) => {
    const [model, browser] = [new Model(), new Browser()];
    const tabs = [new Tab(browser), new Tab(browser)];

    try {
      tabs[0].page.prefer({ speed: tabs[0].page.INSTANT });
      await browser.settle();
      await fc.asyncModelRun(() => ({ model, real: { browser, tabs } }), journey);
      await browser.settle();
      await expectAllStored(model, browser);
    } finally {
      browser.close();
    }
  });

  await fc.assert(holds, { seed: 1, numRuns: JOURNEYS });
});
