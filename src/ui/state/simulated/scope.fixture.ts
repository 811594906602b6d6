// The globals of one page or Worker in a simulated browser. Once it has ended, nothing that it does has any effect.

import { setMaxListeners } from "node:events";
import * as database from "fake-indexeddb";

const CLASSES = Object.fromEntries(Object.entries(database).filter(([name]) => name.startsWith("IDB")));

export class Scope extends EventTarget {
  readonly ending = new AbortController();
  readonly channels = [];

  constructor(readonly browser) {
    super();
    setMaxListeners(0, this.ending.signal);
    browser.scopes.add(this);
  }

  end() {
    this.browser.scopes.delete(this);
    this.ending.abort();
  }

  /** Two real ports, which close with this scope. */
  ports() {
    const channel = new MessageChannel();
    for (const port of [channel.port1, channel.port2]) {
      const post = port.postMessage.bind(port);
      port.postMessage = (...message) => {
        this.browser.stir();
        post(...message);
      };
      this.ending.signal.addEventListener("abort", () => port.close());
    }

    return channel;
  }

  globals() {
    const timers = this.timers();

    return {
      ...CLASSES,
      ...timers,
      window: timers,
      indexedDB: this.indexedDB(),
      localStorage: this.localStorage(),
      navigator: { locks: this.locks() },
      BroadcastChannel: constructing((name) => this.channel(name)),
      MessageChannel: constructing(() => this.ports()),
      addEventListener: this.addEventListener.bind(this),
    };
  }

  private timers() {
    const setTimeout = (act, ms = 0) => {
      const timer = new AbortController();
      const isOff = () => timer.signal.aborted || this.ending.signal.aborted;
      void this.browser.after(ms, isOff).then(() => isOff() || act());

      return timer;
    };

    return { setTimeout, clearTimeout: (timer) => timer?.abort() };
  }

  private locks() {
    return { request: (name, ...rest) => this.browser.lock(this, name, rest.at(-2) ?? {}, rest.at(-1)) };
  }

  private localStorage() {
    const { browser } = this;

    return {
      getItem: (key) => browser.items.get(key) ?? null,
      setItem: (key, text) => {
        browser.items.set(key, text);
        void browser.announce(this, (other) => other.dispatchEvent(Object.assign(new Event("storage"), { key })));
      },
    };
  }

  private channel(name) {
    const channel = Object.assign(new EventTarget(), { name });
    const deliver = (data) => (other) => {
      for (const each of other.channels)
        if (each.name === name) each.dispatchEvent(new MessageEvent("message", { data }));
    };
    channel.postMessage = (data) => void this.browser.announce(this, deliver(data));
    this.channels.push(channel);

    return channel;
  }

  private indexedDB() {
    const guard = ({ target: { result: connection } }) => {
      const begin = connection.transaction.bind(connection);

      connection.transaction = (stores, mode) => {
        if (this.ending.signal.aborted) throw new DOMException("Closed", "InvalidStateError");
        if (this.browser.isFull && mode === "readwrite") throw new DOMException("No room", "QuotaExceededError");

        this.browser.stir();
        return begin(stores, mode);
      };
    };

    const open = (...args) => {
      const request = this.browser.indexedDB.open(...args);
      request.addEventListener("success", guard);
      return request;
    };

    return { open };
  }
}

/** Lets `new` call an arrow function. */
export function constructing(make) {
  return function (...args) {
    return make(...args);
  };
}
