// Components that stay out of the first paint, but are fetched straight after it.
// React holds a fallback on screen for 300 ms even if its code is ready, so once loaded these never suspend.

import { lazy, type ComponentType, type LazyExoticComponent } from "react";

const loaders: (() => Promise<unknown>)[] = [];

export function lazyAhead<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  type Module = Awaited<ReturnType<typeof load>>;
  let loaded: Module | undefined;
  loaders.push(async () => (loaded ??= await load()));

  const atOnce = { then: (resolve: (module: Module | undefined) => void) => resolve(loaded) } as Promise<Module>;
  return lazy(() => (loaded ? atOnce : load()));
}

/** One that fails is tried again when it is drawn, where its panel can say so. */
export async function loadAhead(): Promise<void> {
  await Promise.allSettled(loaders.map((load) => load()));
}
