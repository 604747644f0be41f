/** Traces the outlines of terrains and other sets of hexes, so that a map is regions and not a mosaic. */

import { bend } from '../../core/drawing/paths';
import type { Path, Segment } from '../../core/drawing/shapes';
import { between, type Point } from '../../core/geometry/plane';
import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { centerOf, cornerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { byTerrain, isMixed, TERRAINS, type Terrain, terrainOf, type Wedges } from '../course/terrain';

/** A piece of outline from one corner of a hex to another, with its region on the right. */
export interface OutlinePiece {
  readonly hex: Hex;
  readonly from: Direction;
  readonly to: Direction;
  readonly curved: boolean;
}

export type OutlineLoop = readonly OutlinePiece[];

export type WedgesByHex = ReadonlyMap<Hex, Wedges>;

/** A run is some neighboring wedges of one terrain, clockwise from `start`. */
export interface WedgeRun {
  readonly terrain: Terrain;
  readonly start: Direction;
  readonly length: number;
}

export function runsOf(wedges: Wedges): WedgeRun[] {
  if (!isMixed(wedges)) return [{ terrain: wedges[0], start: 0, length: 6 }];
  const starts = DIRECTIONS.filter((wedge) => wedges[wedge] !== wedges[turn(wedge, -1)]);
  return starts.map((start, index) => ({
    terrain: wedges[start],
    start,
    length: turn(starts[(index + 1) % starts.length], -start),
  }));
}

/** Three hexes meet at a corner, so their sum names it, whichever of them is asked. */
const cornerKey = (hex: Hex, corner: Direction): number => hex + step(hex, corner) + step(hex, turn(corner, -1));

function closeLoops(pieces: readonly OutlinePiece[]): OutlinePiece[][] {
  const leaving = groupBy(pieces, (piece) => cornerKey(piece.hex, piece.from));
  const loops: OutlinePiece[][] = [];
  for (const waiting of leaving.values()) {
    while (waiting.length > 0) {
      const loop: OutlinePiece[] = [];
      for (let piece = waiting.pop(); piece; piece = leaving.get(cornerKey(piece.hex, piece.to))?.pop())
        loop.push(piece);
      loops.push(loop);
    }
  }
  return loops;
}

/** Returns the point halfway along the first or last straight stretch of a piece. */
const halfwayFrom = (piece: OutlinePiece, corner: Direction): Point =>
  between(
    cornerOf(piece.hex, corner),
    piece.curved ? centerOf(piece.hex) : cornerOf(piece.hex, corner === piece.from ? piece.to : piece.from),
    0.5,
  );

const lineTo = ({ x, y }: Point): Segment => ['L', x, y];

/** Curves round a hex's center, and round those corners beside a curve that `mayRound` allows. */
function traceLoop(loop: OutlineLoop, mayRound: (hex: Hex, corner: Direction) => boolean): Segment[] {
  const start = halfwayFrom(loop[0], loop[0].from);
  const path: Segment[] = [['M', start.x, start.y]];
  for (const [index, piece] of loop.entries()) {
    const next = loop[(index + 1) % loop.length];
    const [exit, corner, entry] = [
      halfwayFrom(piece, piece.to),
      cornerOf(piece.hex, piece.to),
      halfwayFrom(next, next.from),
    ];
    if (piece.curved) path.push(bend(halfwayFrom(piece, piece.from), centerOf(piece.hex), exit));
    if (!piece.curved && !next.curved) path.push(lineTo(corner));
    else if (mayRound(piece.hex, piece.to)) path.push(lineTo(exit), bend(exit, corner, entry));
    else path.push(lineTo(corner), lineTo(entry));
  }
  return [...path, ['Z']];
}

/** Tells whether just one boundary passes a corner. Where more meet, rounding would open a gap between them. */
function isSimpleCorner(ground: WedgesByHex, hex: Hex, corner: Direction): boolean {
  // The six wedges that touch the corner, in order around it.
  const ordered: Terrain[] = [];
  for (const each of [hex, step(hex, turn(corner, -1)), step(hex, corner)]) {
    const wedges = ground.get(each);
    if (!wedges) return false;
    ordered.push(wedges[turn(corner, ordered.length)], wedges[turn(corner, ordered.length - 1)]);
  }
  return ordered.filter((terrain, index) => terrain !== ordered[(index + 1) % 6]).length === 2;
}

const side = (hex: Hex, wedge: Direction): OutlinePiece => ({ hex, from: wedge, to: turn(wedge, 1), curved: false });

/**
 * Returns the loops around each `wanted` terrain. In a mixed hex the lesser terrains are lobes and the largest takes
 * the rest, so that curves cut only through hexes that have both terrains.
 */
export function terrainLoops(
  ground: WedgesByHex,
  wanted: readonly Terrain[] = TERRAINS,
): Record<Terrain, OutlineLoop[]> {
  const pieces = byTerrain((): OutlinePiece[] => []);
  for (const [hex, wedges] of ground) {
    if (!wedges.some((terrain) => wanted.includes(terrain))) continue;
    for (const wedge of DIRECTIONS) {
      if (ground.get(step(hex, wedge))?.[(wedge + 3) % 6] !== wedges[wedge])
        pieces[wedges[wedge]].push(side(hex, wedge));
    }
    if (!isMixed(wedges)) continue;
    const largest = terrainOf(wedges);
    for (const { terrain, start, length } of runsOf(wedges)) {
      if (terrain === largest) continue;
      const end = turn(start, length);
      pieces[terrain].push({ hex, from: end, to: start, curved: true });
      pieces[largest].push({ hex, from: start, to: end, curved: true });
    }
  }
  return byTerrain((terrain) => (wanted.includes(terrain) ? closeLoops(pieces[terrain]) : []));
}

/** Returns the outline that shows every hex just as it is painted. */
export const exactOutline = (loops: readonly OutlineLoop[], ground: WedgesByHex): Path =>
  loops.flatMap((loop) => traceLoop(loop, (hex, corner) => isSimpleCorner(ground, hex, corner)));

export function outlineOfHexes(hexes: Iterable<Hex>): Path {
  const inside = new Set(hexes);
  const sides: OutlinePiece[] = [];
  for (const hex of inside) {
    for (const wedge of DIRECTIONS) if (!inside.has(step(hex, wedge))) sides.push(side(hex, wedge));
  }
  return closeLoops(sides).flatMap((loop) => traceLoop(loop, () => false));
}
