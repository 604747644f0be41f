/** A hole is painted from a plan of a few numbers. */

import { seededRandom } from '../../core/dice/random';
import { rightOf, toward } from '../../core/geometry/headings';
import { gapToLine, pointAlong } from '../../core/geometry/lines';
import { between, dot, gap, inBox, inset, minus, type Point, plus, times } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { distance, type Hex, neighbors } from '../../core/hex/hex';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { lowest, nearest, sum } from '../../core/numbers';
import { DRAFT_HOLE, type Sheet } from '../course/course';
import { MARKER_REACH, markerFootprint } from '../course/markers';
import { layCup } from '../edit/lay-hole';
import { paintTerrain } from '../edit/paint';
import { type Band, bandThrough, distanceToAny, rounded } from '../shaping/bands';
import { IDEAS, type IdeaVariant } from './ideas';
import { type HazardBand, HoleBuilder } from './ideas/hole-builder';
import type { HoleArea } from './land/hole-areas';
import { paintLayout } from './paint-layout';
import type { Route } from './routing';

export interface HolePlan extends IdeaVariant {
  readonly route: Route;
  readonly seed: string;
  readonly par: number;
  /** The size of the hole's hazards, from 0 to 1. */
  readonly hazardSize: number;
  /** The tees have moved back from the start of the line by this many hexes. */
  readonly lengthenedBy: number;
}

const BROOK_RADIUS = 0.62;
const LONGEST_BROOK = 11;

/** Returns the inside of the first bend or, on a straight hole, the side of the land's water. */
function insideOf({ land }: HoleArea, { line }: Route): number {
  const middle = between(line[0], line[line.length - 1], 0.5);
  const inside = line.length > 2 ? line[2] : lowest(land.channel, (circle) => gap(circle, middle));
  const [right, way] = [rightOf(minus(line[1], line[0])), minus(inside, line[0])];
  return dot(right, way) < 0 ? -1 : 1;
}

export const teeOf = ({ route: { line }, lengthenedBy }: HolePlan): Point =>
  plus(line[0], times(toward(line[1], line[0]), lengthenedBy));

export const hasRoomForTee = (area: HoleArea, tee: Point): boolean =>
  area.depthAt(tee) > 1.5 && area.land.river(tee) > 1.4 && inBox(inset(area.land.box, 1.6), tee);

/** Returns two tees side by side, so that the wind can favor one. */
function teesOf(area: HoleArea, plan: HolePlan, cup: Hex): Hex[] {
  const first = hexUnder(teeOf(plan));
  const level = neighbors(first).filter((hex) => distance(hex, cup) === distance(first, cup) && area.samples.has(hex));
  return [first, ...level.slice(0, 1)];
}

/** Returns the brook by which a hole's water drains into the land's, where one can pass the hole's grass. */
function brookFrom(area: HoleArea, hole: HoleBuilder, teeBox: Band): HazardBand[] {
  const dry = distanceToAny([...hole.greens, ...hole.fairways, teeBox]);
  const springs = hole.hazards.filter(({ terrain }) => terrain === 'water').flatMap(({ band }) => band);
  const mouths = area.land.channel.filter((circle) => area.depthAt(circle) > -0.7);
  const brooks = springs
    .flatMap((from) => mouths.map((to) => ({ from, to, length: gap(from, to) })))
    .filter(({ length }) => length < LONGEST_BROOK)
    .sort((a, b) => a.length - b.length);
  const brook = brooks.find(({ from, to }) =>
    [0.15, 0.3, 0.5, 0.7].every(
      (share) => dry(between(from, to, share)) > 0.9 && area.depthAt(between(from, to, share)) > -0.5,
    ),
  );
  if (!brook) return [];
  const { from, to } = brook;
  const sway = times(rightOf(minus(to, from)), hole.random.pick([-0.16, 0.16]));
  const line = [from, plus(between(from, to, 0.33), sway), minus(between(from, to, 0.67), sway), to];
  return [{ terrain: 'water', yields: true, band: rounded(bandThrough(line, BROOK_RADIUS)) }];
}

/** Returns a place near the tee for the hole's marker, away from all that matters to play. */
function markerSpaceFor(area: HoleArea, hole: HoleBuilder, teeBox: Band, hazards: readonly HazardBand[]): Band | null {
  const played = distanceToAny([...hole.greens, ...hole.fairways]);
  const [tee, feared] = [distanceToAny([teeBox]), distanceToAny(hazards.map(({ band }) => band))];
  const crowdingAt = (point: Point): number => {
    if (Math.min(area.land.river(point), tee(point), played(point)) < 0.6) return Infinity;
    return Number(feared(point) < 0.8) + 0.4 * Number(gapToLine([teeBox[0], hole.cup], point) < 2.5);
  };
  const crowding = new Map([...area.samples.keys()].map((hex) => [hex, crowdingAt(centerOf(hex))]));
  const cost = (hex: Hex): number =>
    gap(centerOf(hex), teeBox[0]) + 1.5 * sum(markerFootprint(hex).map((each) => crowding.get(each) ?? Infinity));
  const place = nearest(disc(hexUnder(teeBox[0]), MARKER_REACH), cost);
  return place === null
    ? null
    : [-1.45, 1.45].map((aside) => ({ ...plus(centerOf(place), { x: aside, y: 0 }), radius: 1.65 }));
}

/** Paints the whole area anew. The hole has no name yet. */
export function paintHole(sheet: Sheet, area: HoleArea, index: number, plan: HolePlan): Sheet {
  const { route, trouble, hazardSize, par } = plan;
  const hole = new HoleBuilder({
    line: route.line,
    par,
    side: insideOf(area, route),
    trouble,
    hazardSize,
    fairwayRadius: area.land.theme.fairwayRadius,
    random: seededRandom(plan.seed),
  });
  IDEAS[plan.idea].draw(hole);
  const cup = hexUnder(hole.cup);
  const tees = teesOf(area, plan, cup);
  const teeBox = bandThrough(tees.map(centerOf), 1.05);
  const hazards = [...hole.hazards, ...brookFrom(area, hole, teeBox)];
  const painted = paintLayout(sheet, area, index, {
    ...hole,
    hazards,
    teeBox,
    sightLine: bandThrough([teeBox[0], pointAlong(hole.line, 4), pointAlong(hole.line, 8)], 1.9),
    markerSpace: markerSpaceFor(area, hole, teeBox, hazards),
  });
  const holes = [...sheet.holes];
  holes[index] = { ...DRAFT_HOLE, par, tees };
  return layCup(paintTerrain({ ...painted, holes }, tees, 'fairway'), index, cup);
}
