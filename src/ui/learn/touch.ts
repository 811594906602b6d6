// Lets whatever scrolls by itself give way to the user.

const TOUCHES = ["wheel", "touchmove", "pointerdown", "keydown"];

/** Gives a function that says whether the user has handled the element since. It listens until `signal` aborts. */
export function watchTouches(element: Element, signal: AbortSignal): () => boolean {
  let isTouched = false;
  for (const type of TOUCHES) element.addEventListener(type, () => (isTouched = true), { signal, passive: true });

  return () => isTouched;
}
