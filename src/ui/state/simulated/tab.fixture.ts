// A tab of a simulated browser. It runs the page's real stores and its real Worker, and has a history of its own.

import { runPage, runWorker } from "./programs.fixture";
import { constructing, Scope } from "./scope.fixture";

export class Tab {
  /** What page.fixture.ts exports, as this tab last loaded it. */
  page;
  private scopes;
  private entries;
  private index = 0;

  constructor(
    private readonly browser,
    hash = "",
  ) {
    this.entries = [hash];
    this.load();
  }

  get hash() {
    return this.entries[this.index];
  }

  get draft() {
    return this.page.useDraft.getState();
  }

  get run() {
    return this.page.useRun.getState().run;
  }

  /** Whether the browser would ask the user before leaving. */
  get asksToStay() {
    return !this.scopes[0].dispatchEvent(new Event("beforeunload", { cancelable: true }));
  }

  ask(job) {
    return this.page.worker.ask(job);
  }

  reload() {
    this.close();
    this.load();
  }

  close() {
    for (const scope of this.scopes) scope.end();
  }

  /** Back with -1, and Forward with 1. */
  go(steps) {
    if (this.entries[this.index + steps] === undefined) return;

    this.index += steps;
    const [scope] = this.scopes;
    void this.browser.after(0).then(() => scope.dispatchEvent(new Event("hashchange")));
  }

  private load() {
    const scope = new Scope(this.browser);
    this.scopes = [scope];

    this.page = runPage({
      ...scope.globals(),
      globalThis: scope,
      location: Object.defineProperty({}, "hash", { get: () => this.hash }),
      history: {
        pushState: (_state, _title, hash) => (this.entries = [...this.entries.slice(0, ++this.index), hash]),
        replaceState: (_state, _title, hash) => (this.entries[this.index] = hash),
      },
      Worker: constructing(() => this.startWorker()),
    });
  }

  private startWorker() {
    const scope = new Scope(this.browser);
    const { port1: outside, port2: inside } = scope.ports();
    this.scopes.push(scope);

    runWorker({ ...scope.globals(), globalThis: inside });
    return Object.assign(outside, { terminate: () => scope.end() });
  }
}
