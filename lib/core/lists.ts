/** Changes here give back the same list when nothing changes, so that no empty undo step is made. */

export const updateAt = <T>(items: readonly T[], index: number, change: (item: T) => T): readonly T[] => {
  if (items[index] === undefined) return items;
  const changed = change(items[index]);
  return changed === items[index] ? items : items.with(index, changed);
};

export const moveItem = <T>(items: readonly T[], from: number, to: number): readonly T[] =>
  from === to || to < 0 || to >= items.length ? items : items.toSpliced(from, 1).toSpliced(to, 0, items[from]);

export function withFields<T extends object>(original: T, fields: Partial<T>): T {
  const isSame = Object.entries(fields).every(([key, value]) => original[key as keyof T] === value);
  return isSame ? original : { ...original, ...fields };
}

export const unlessSame = <T>(original: readonly T[], items: readonly T[]): readonly T[] =>
  original.length === items.length && items.every((item, index) => item === original[index]) ? original : items;

export const chunks = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Sorts items into groups of neighbors, and of their neighbors in turn. `left` are the items that have no group yet. */
export function connectedGroups<T>(
  items: Iterable<T>,
  neighborsOf: (item: T, left: ReadonlySet<T>) => Iterable<T>,
): T[][] {
  const left = new Set(items);
  const groups: T[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const item of group) for (const next of neighborsOf(item, left)) if (left.delete(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}
