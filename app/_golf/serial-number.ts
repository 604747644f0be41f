const numbers = new WeakMap<object, number>();
let seen = 0;

/** Stands for an object's identity where that cannot go: in a key, or in a message to a worker. */
export function serialNumberOf(thing: object): number {
  if (!numbers.has(thing)) numbers.set(thing, ++seen);
  return numbers.get(thing) as number;
}
