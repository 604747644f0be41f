/** Puts the pieces of an outline together. */

import { boxAround, gap, inBox, inPolygon, type Point } from '../../core/geometry/plane';
import { groupBy } from '../../core/lists';
import { lowest } from '../../core/numbers';

export type MapLine = readonly Point[];

export const endOf = (path: MapLine): Point => path[path.length - 1];

export const isClosed = (path: MapLine): boolean => path.length > 3 && gap(path[0], endOf(path)) === 0;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

/** Joins pieces that share an end, whichever way they run. */
export function joinedEndToEnd(pieces: readonly MapLine[]): MapLine[] {
  const free = new Set(pieces.filter((piece) => piece.length > 1 && !isClosed(piece)));
  const ends = [...free].flatMap((piece) => [piece[0], endOf(piece)].map((end) => ({ end, piece })));
  const piecesAt = groupBy(ends, ({ end }) => keyOf(end));
  const grow = (chain: Point[]): Point[] => {
    while (!isClosed(chain)) {
      const next = piecesAt.get(keyOf(endOf(chain)))?.pop();
      if (!next) break;
      if (!free.delete(next.piece)) continue;
      const onward = next.end === next.piece[0] ? next.piece : next.piece.toReversed();
      for (const point of onward.slice(1)) chain.push(point);
    }
    return chain;
  };
  const chains = pieces.filter(isClosed);
  for (const piece of free) {
    free.delete(piece);
    chains.push(grow(grow([...piece]).reverse()));
  }
  return chains;
}

/** Past this many loose pieces, each is closed by itself, as pairing them up takes time with their square. */
const MOST_BRIDGES = 200;

/** Closes open paths with straight lines, each from an end to the nearest loose end. */
export function bridged(paths: readonly MapLine[]): MapLine[] {
  const rings = paths.filter(isClosed);
  const loose = paths.filter((path) => !isClosed(path));
  for (let chain = loose.pop(); chain; chain = loose.pop()) {
    const end = endOf(chain);
    const others = loose.length > MOST_BRIDGES ? [] : loose;
    const next = lowest([chain, ...others], (path) =>
      Math.min(gap(end, path[0]), path === chain ? Infinity : gap(end, endOf(path))),
    );
    if (next === chain) rings.push([...chain, chain[0]]);
    else
      loose[loose.indexOf(next)] = chain.concat(gap(end, next[0]) <= gap(end, endOf(next)) ? next : next.toReversed());
  }
  return rings;
}

/** Returns each outer ring, followed by the inner rings that lie in it. */
export function polygonsOf(outers: readonly MapLine[], inners: readonly MapLine[]): MapLine[][] {
  const polygons = outers.map((ring) => ({ box: boxAround(ring), rings: [ring] }));
  // An island in a lake may hold a pond, so the smallest ring has the first claim.
  const bySize = polygons.toSorted((a, b) => a.box.width - b.box.width);
  for (const inner of inners) {
    // An inner ring may touch the outer one at a point.
    const points = inner.slice(0, 2);
    const isAround = ({ box, rings }: (typeof polygons)[number]): boolean =>
      points.every((point) => inBox(box, point)) && points.some((point) => inPolygon(rings[0], point));
    (polygons.length === 1 ? polygons[0] : bySize.find(isAround))?.rings.push(inner);
  }
  return polygons.map(({ rings }) => rings);
}
