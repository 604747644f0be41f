/** A hole is painted from a plan of a few numbers. */

import { seededRandom } from '../../core/dice/random';
import { rightOf } from '../../core/geometry/headings';
import { between, dot, gap, minus, type Point, plus, times } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { distance, type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { nearest } from '../../core/numbers';
import { type Sheet, terrainAt } from '../course/course';
import { updateHole } from '../edit/holes';
import { layCup } from '../edit/lay-hole';
import { paintTerrain } from '../edit/paint';
import { type Band, bandThrough, distanceToAny, rounded } from '../shaping/bands';
import type { HoleArea } from './hole-area';
import { IDEAS, type IdeaVariant } from './ideas';
import { type HazardBand, HoleBuilder } from './ideas/hole-builder';
import { markerPlaceFor, markerSpaceAt } from './marker-place';
import { paintLayout } from './paint-layout';

export interface HolePlan extends IdeaVariant {
  readonly seed: string;
  readonly par: number;
  readonly tee: Hex;
  readonly cup: Hex;
  /** The size of the hole's hazards, from 0 to 1. */
  readonly hazardSize: number;
}

/** The facts about a hole's surroundings that its ideas go by. */
export interface HoleSite {
  readonly area: HoleArea;
  readonly holeIndex: number;
  /** The hexes that a usual drive flies. */
  readonly drive: number;
}

const BROOK_RADIUS = 0.8;
const LONGEST_BROOK = 6;

/** Tells whether a tee or a cup has dry ground of the hole's own all around it. */
export const hasRoomAt = ({ land, samples }: HoleArea, hex: Hex, radius: number): boolean =>
  disc(hex, radius).every((each) => samples.has(each) && terrainAt(land, each) !== 'water');

/** Returns the line of play, with the side that its first bend goes around. That is the side of the land's water, if there is any. */
function lineOf({ water }: HoleArea, plan: HolePlan): { line: Point[]; side: number } {
  const [tee, cup] = [plan.tee, plan.cup].map(centerOf);
  const right = rightOf(minus(cup, tee));
  const shore = plan.trouble === 'water' ? nearest(water, (each) => gap(each, between(tee, cup, 0.4))) : null;
  const side = shore ? Math.sign(dot(right, minus(shore, tee))) || 1 : seededRandom(plan.seed, 'side').pick([-1, 1]);
  const bends = IDEAS[plan.idea].bends.map(([along, out]) => plus(between(tee, cup, along), times(right, -side * out)));
  return { line: [tee, ...bends, cup], side };
}

/** Returns two tees side by side, so that the wind can favor one. */
function teesOf(area: HoleArea, { tee, cup }: HolePlan): Hex[] {
  const level = neighbors(tee).filter((hex) => distance(hex, cup) === distance(tee, cup) && hasRoomAt(area, hex, 0));
  return [tee, ...level.slice(0, 1)];
}

/** Returns the brook by which a hole's water drains into the land's, where one can pass the hole's grass. */
function brookFrom(area: HoleArea, hole: HoleBuilder, teeBox: Band): HazardBand[] {
  const dry = distanceToAny([...hole.greens, ...hole.fairways, teeBox]);
  const springs = hole.hazards.filter(({ terrain }) => terrain === 'water').flatMap(({ band }) => band);
  const brook = springs
    .flatMap((from) => area.water.filter((to) => gap(from, to) < LONGEST_BROOK).map((to) => [from, to]))
    .sort((a, b) => gap(a[0], a[1]) - gap(b[0], b[1]))
    .find(([from, to]) => [0.25, 0.5, 0.75].every((share) => dry(between(from, to, share)) > 0.6));
  return brook ? [{ terrain: 'water', yields: true, band: bandThrough(brook, BROOK_RADIUS) }] : [];
}

/** Paints the whole area anew. The hole has no name yet. */
export function paintHole(sheet: Sheet, { area, holeIndex, drive }: HoleSite, plan: HolePlan): Sheet {
  const { trouble, hazardSize, par, cup } = plan;
  const random = seededRandom(plan.seed);
  const hole = new HoleBuilder({ ...lineOf(area, plan), par, trouble, hazardSize, drive, random });
  IDEAS[plan.idea].draw(hole);
  const tees = teesOf(area, plan);
  const teeBox = bandThrough(tees.map(centerOf), 1.05);
  const hazards = [...hole.hazards, ...brookFrom(area, hole, teeBox)];
  const marker = markerPlaceFor(area, teeBox, hole, hazards);
  const markerSpace = marker === null ? [] : markerSpaceAt(marker);
  const sightLine = rounded(bandThrough([teeBox[0], hole.at(4), hole.at(8)], 1.9));
  const clearings = [sightLine, ...(marker === null ? [] : [bandThrough([teeBox[0], ...markerSpace], 1.6)])];
  const painted = paintLayout(sheet, area, holeIndex, { ...hole, hazards, teeBox, clearings, markerSpace });
  const withTees = updateHole(painted, holeIndex, { name: '', par, tees, marker });
  return layCup(paintTerrain(withTees, tees, 'fairway'), holeIndex, cup);
}
