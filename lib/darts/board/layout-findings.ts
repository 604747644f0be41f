/** Finds what a family would stumble over at the table, from the shapes alone. docs/darts.md explains each finding. */

import { cached } from '../../core/cache';
import type { Finding } from '../../core/finding';
import { narrowParts, piecesOf, roomiestPoint, withoutSlivers } from '../../core/geometry/clipping';
import { lengthAround } from '../../core/geometry/loops';
import type { Point } from '../../core/geometry/plane';
import { type Loop, probeAt, type Region } from '../../core/geometry/region';
import { toTenths } from '../../core/numbers';
import { capitalize, count, shortList } from '../../core/words';
import { type Area, areaName, type Board, isDrawn } from './board';
import { facesOf, isShowing, scoringGroundOf } from './faces';
import { piecesOfRegion, READABLE_MM, scorePlacesOf } from './score-places';

/** `spots` are where to look, if the areas alone do not say. */
export type BoardFinding = Finding<{ readonly areas: readonly Area[]; readonly spots?: readonly Point[] }>;

/** The lines take a quarter of a strip this wide, and a die's rounded edge hangs over the rest. */
const THIN_MM = 2;

/** Every sharp corner is thin for some way, so a thin part has to be this long to count. */
const LONG_MM = 20;

/** A narrower gap is hidden under the line. */
const LEAST_GAP_MM = 0.3;

const MOST_SPOTS = 20;

export const listAreas = (board: Board, areas: readonly Area[]): string =>
  shortList([...new Set(areas.map((area) => areaName(board, area)))]);

const isLong = ([outer]: readonly Loop[]): boolean => lengthAround(outer) > 2 * LONG_MM;

function spotIn(piece: readonly Loop[]): Point {
  const { x, y } = roomiestPoint(piece, 0.1);
  return { x: toTenths(x), y: toTenths(y) };
}

const thinSpotsOf = cached((region: Region): readonly Point[] => {
  const [widest] = piecesOfRegion(region);
  const thin = 2 * widest.room < THIN_MM ? [widest.loops] : piecesOf(narrowParts(region.loops, THIN_MM)).filter(isLong);
  return thin.slice(0, MOST_SPOTS).map(spotIn);
});

/** Finds bare paper that areas enclose, or that runs between them as a narrow channel. A hole in one area does not count. */
function gapsIn(board: Board): { readonly spot: Point; readonly areas: readonly Area[] }[] {
  const ground = scoringGroundOf(board);
  const holes = ground.flatMap(([, ...inner]) => inner.map((loop) => [loop.toReversed()]));
  const outer = ground.map(([loop]) => loop);
  const channels = piecesOf(narrowParts(outer, -THIN_MM)).filter(isLong);
  const faces = facesOf(board);
  const gaps: ReturnType<typeof gapsIn> = [];
  for (const piece of [...holes, ...channels]) {
    if (gaps.length === MOST_SPOTS) break;
    const [seen] = piecesOf(withoutSlivers(piece, LEAST_GAP_MM));
    if (!seen) continue;
    const probes = piece[0].map((point) => probeAt(point, LEAST_GAP_MM));
    const areas = faces.filter(({ region }) => probes.some((probe) => region.meets(probe))).map(({ area }) => area);
    if (areas.length > 1) gaps.push({ spot: spotIn(seen), areas });
  }
  return gaps;
}

export function* findLayoutFaults(board: Board): Generator<BoardFinding> {
  const faces = facesOf(board);
  const hidden = faces.filter((face) => !isShowing(face)).map(({ area }) => area);
  if (hidden.length > 0) {
    const message = `Hidden under other areas, and so never scored: ${listAreas(board, hidden)}.`;
    // A picture is often meant to cover the middle of the rings.
    yield { code: 'hidden', serious: hidden.some(isDrawn), message, areas: hidden };
  }
  const thin = faces.filter((face) => isShowing(face) && thinSpotsOf(face.region).length > 0);
  if (thin.length > 0) {
    const areas = thin.map(({ area }) => area);
    const message = `Under ${THIN_MM} mm wide, which is too thin to judge at a table: ${listAreas(board, areas)}.`;
    const spots = thin.flatMap(({ region }) => thinSpotsOf(region)).slice(0, MOST_SPOTS);
    yield { code: 'too-thin', serious: true, message, areas, spots };
  }
  const gaps = gapsIn(board);
  if (gaps.length > 0) {
    const areas = [...new Set(gaps.flatMap((each) => each.areas))];
    const amount = gaps.length === MOST_SPOTS ? 'many gaps' : count(gaps.length, 'gap');
    const message = `${capitalize(listAreas(board, areas))} leave ${amount} between them, where the paper has no score.`;
    yield { code: 'gap', serious: false, message, areas, spots: gaps.map(({ spot }) => spot) };
  }
  const tiny = [...new Set(scorePlacesOf(board).flatMap(({ area, size }) => (size < READABLE_MM ? area : [])))];
  if (tiny.length > 0) {
    const message = `Printed too small to read, with no room beside it either: ${listAreas(board, tiny)}.`;
    yield { code: 'unreadable-score', serious: true, message, areas: tiny };
  }
}
