// Adds fields to a copy of an object, for the objects that are made on every turn.

/**
 * The same as `{ ...base, ...more }`. Node 20 gives a hidden class of its own to every object that begins with a
 * spread and then gains a field. That takes microseconds, and slows all the code that reads a list of such objects.
 */
export function merged<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}
