/** These find connected cells, be they hexes or wedges. Their test must fail off the sheet. */
export interface Flooding<Cell> {
  /** Returns the connected cells around `start` that pass the test. */
  flood(start: Cell, belongs: (cell: Cell) => boolean): Set<Cell>;
  /** Returns the cells that pass the test, in connected groups. */
  patchesOf(cells: Iterable<Cell>, belongs: (cell: Cell) => boolean): Cell[][];
}

export function flooding<Cell>(neighborsOf: (cell: Cell) => readonly Cell[]): Flooding<Cell> {
  const flood: Flooding<Cell>['flood'] = (start, belongs) => {
    const found = new Set<Cell>(belongs(start) ? [start] : []);
    for (const cell of found) {
      for (const next of neighborsOf(cell)) if (!found.has(next) && belongs(next)) found.add(next);
    }
    return found;
  };
  const patchesOf: Flooding<Cell>['patchesOf'] = (cells, belongs) => {
    const seen = new Set<Cell>();
    const patches: Cell[][] = [];
    for (const start of cells) {
      if (seen.has(start) || !belongs(start)) continue;
      patches.push([...flood(start, belongs)]);
      for (const cell of patches[patches.length - 1]) seen.add(cell);
    }
    return patches;
  };
  return { flood, patchesOf };
}
