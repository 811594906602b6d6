// Event, EventTarget and AbortController, without a tree for events to travel through.

import { reportUncaught, timers } from "./event-loop";

type Listener = ((event: Event) => void) | { handleEvent(event: Event): void };

interface ListenerOptions {
  once?: boolean;
  signal?: AbortSignal;
}

const stopped = new WeakSet<Event>();

export class Event {
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  defaultPrevented = false;
  readonly cancelable: boolean;

  constructor(
    readonly type: string,
    options?: { cancelable?: boolean },
  ) {
    this.cancelable = Boolean(options?.cancelable);
  }

  preventDefault(): void {
    this.defaultPrevented = this.cancelable;
  }

  stopImmediatePropagation(): void {
    stopped.add(this);
  }
}

export class CustomEvent extends Event {
  readonly detail: unknown;

  constructor(type: string, options?: { cancelable?: boolean; detail?: unknown }) {
    super(type, options);
    this.detail = options?.detail ?? null;
  }
}

export class EventTarget {
  readonly #listeners = new Map<string, Map<Listener, ListenerOptions | undefined>>();

  addEventListener(type: string, listener: Listener, options?: ListenerOptions): void {
    if (options?.signal?.aborted) return;

    this.#listeners.set(
      type,
      (this.#listeners.get(type) ?? new Map<Listener, ListenerOptions | undefined>()).set(listener, options),
    );
    options?.signal?.addEventListener("abort", () => this.removeEventListener(type, listener));
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners.get(type)?.delete(listener);
  }

  dispatchEvent(event: Event): boolean {
    event.target = event.currentTarget = this;

    for (const [listener, options] of [...(this.#listeners.get(event.type) ?? [])]) {
      if (stopped.has(event)) break;
      if (options?.once) this.removeEventListener(event.type, listener);

      try {
        if (typeof listener === "function") listener.call(this, event);
        else listener.handleEvent(event);
      } catch (error) {
        reportUncaught(error);
      }
    }

    return !event.defaultPrevented;
  }
}

export class AbortSignal extends EventTarget {
  aborted = false;
  reason: unknown;
  onabort: ((event: Event) => void) | null = null;

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal();
    abort(signal, reason);
    return signal;
  }

  static timeout(ms: number): AbortSignal {
    const signal = new AbortSignal();
    timers
      .setTimeout(() => abort(signal, new DOMException("The operation was aborted due to timeout", "TimeoutError")), ms)
      .unref();
    return signal;
  }

  static any(sources: AbortSignal[]): AbortSignal {
    const signal = new AbortSignal();
    for (const source of sources) {
      if (source.aborted) abort(signal, source.reason);
      source.addEventListener("abort", () => abort(signal, source.reason));
    }
    return signal;
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }
}

export class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

function abort(
  signal: AbortSignal,
  reason: unknown = new DOMException("This operation was aborted", "AbortError"),
): void {
  if (signal.aborted) return;

  Object.assign(signal, { aborted: true, reason });
  const event = new Event("abort");
  signal.onabort?.(event);
  signal.dispatchEvent(event);
}
