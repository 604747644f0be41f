export interface Cached<Key, Value> {
  (key: Key): Value;
  /** Takes a result that was worked out elsewhere, as in a worker. */
  readonly set: (key: Key, value: Value) => void;
}

/** Wraps a function so that it runs once for each object. A result is forgotten along with its object. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): Cached<Key, Value> {
  const results = new WeakMap<Key, Value>();
  const get = (key: Key): Value => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
  return Object.assign(get, { set: (key: Key, value: Value): void => void results.set(key, value) });
}

let objectsSeen = 0;

/** Stands for an object's identity where the object cannot go, as in a key or in a message to a worker. */
export const serialNumberOf = cached((_thing: object): number => ++objectsSeen);

/** Wraps a loader so that callers share each load. A load that has failed is tried again by the next caller. */
export function cachedLoad<T>(load: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  return (key = '') => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}
