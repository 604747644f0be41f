/** Says which grass on the real map is whose, and adds what a hole lacks. Distances are in meters. */

import { stroked } from '../../../core/geometry/clipping';
import { gapToLine, lengthOfLine, nearestLine, pointsAlong } from '../../../core/geometry/lines';
import { gap, type Point, plus, polar } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { evenSteps } from '../../../core/numbers';
import { centerOfFeature, type Feature, featureCovers, isArea, madeArea, numbersOf, ofKind } from '../features';
import { cupOf, greenOf, type RealHole } from '../real-hole';
import type { MapLine } from '../rings';

export interface Grass {
  readonly green: Feature;
  /** Each fairway comes with the other holes that share it. */
  readonly fairways: ReadonlyMap<Feature, readonly RealHole[]>;
  readonly isGreenMade: boolean;
  readonly isFairwayMade: boolean;
}

const MADE = { greenRadius: 18, fairwayWidth: 32, carry: 105 };

/** A longer hole gets a fairway if the map shows none. */
const LONGEST_WITHOUT_FAIRWAY = 220;

/** Lines of play are drawn loosely. */
const LINE_SLACK = 6;

export const ringAround = (center: Point, radius: number): Loop =>
  evenSteps(0, 330, 11).map((degrees) => plus(center, polar(radius, degrees)));

export const bandAlong = (line: MapLine, width: number): Loop[] =>
  stroked({ points: line, isClosed: false }, { width, cap: 'round', join: 'round' });

const runsThrough = (fairway: Feature, { line }: RealHole, shares: readonly number[]): number =>
  pointsAlong(line, shares).filter((point) => featureCovers(fairway, point, isArea(fairway) ? LINE_SLACK : 20)).length;

/** A fairway belongs to the holes that it names, or else to those that play along it, or else to the nearest. */
function ownersOf(fairway: Feature, holes: readonly RealHole[]): RealHole[] {
  const numbers = numbersOf(fairway);
  const named = holes.filter(({ number }) => number !== null && numbers.includes(number));
  if (named.length > 0) return named;
  const possible = holes.filter(({ number }) => number === null || numbers.length === 0);
  const along = possible.filter((hole) => runsThrough(fairway, hole, evenSteps(0.2, 1, 16)) > 1);
  if (along.length > 0 || possible.length === 0) return along;
  const center = centerOfFeature(fairway);
  return [nearestLine(possible, center)].filter(({ line }) => gapToLine(line, center) < MADE.fairwayWidth * 1.5);
}

function madeFairway({ line }: RealHole): Feature {
  const shares = evenSteps(MADE.carry / lengthOfLine(line), 1, 8).slice(0, -1);
  const spine = [...pointsAlong(line, shares), ...pointsAlong(line, [1 - MADE.greenRadius / lengthOfLine(line)])];
  return madeArea('fairway', bandAlong(spine, MADE.fairwayWidth));
}

/** `holes` are all whose grass is among the features, whether they are played or not. */
export function grassOfHoles(features: readonly Feature[], holes: readonly RealHole[]): Map<RealHole, Grass> {
  const greens = ofKind(features, 'green').filter(isArea);
  const owned = ofKind(features, 'fairway').map((fairway) => ({ fairway, owners: ownersOf(fairway, holes) }));
  const grassOf = (hole: RealHole): Grass => {
    const fairways = new Map(
      owned
        .filter(({ owners }) => owners.includes(hole))
        .map(({ fairway, owners }) => [fairway, owners.filter((other) => other !== hole)]),
    );
    const isFairwayMade =
      gap(hole.line[0], cupOf(hole)) > LONGEST_WITHOUT_FAIRWAY &&
      [...fairways.keys()].every((fairway) => runsThrough(fairway, hole, [0.4, 0.5, 0.6, 0.7, 0.8]) === 0);
    if (isFairwayMade) fairways.set(madeFairway(hole), []);
    const mapped = greenOf(hole, greens);
    const green = mapped ?? madeArea('green', [ringAround(cupOf(hole), MADE.greenRadius)]);
    return { green, fairways, isGreenMade: !mapped, isFairwayMade };
  };
  return new Map(holes.map((hole) => [hole, grassOf(hole)]));
}
