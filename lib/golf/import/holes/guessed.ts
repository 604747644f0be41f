import { farthestFrom, gapToLine, lengthOfLine, pointsAlong } from '../../../core/geometry/lines';
import { between, gap, type Point, plus, polar } from '../../../core/geometry/plane';
import { lowest, mean } from '../../../core/numbers';
import { centerOfFeature, type Feature, featureCovers, numbersOf, ofKind } from '../features';
import type { RealHole } from '../real-hole';
import type { MapLine } from '../rings';
import { labeledHole } from './labels';
import { approachTo, routeAlong } from './route';

/** These lengths are in meters. */
const GUESSED = { shortest: 95, usual: 300, longest: 540 };
const ROW_OF_TEES = { length: 70, reach: 20 };

interface Option {
  readonly green: Feature;
  readonly line: MapLine;
  worth: number;
}

const pointsOn = (line: MapLine): Point[] => pointsAlong(line, [0.2, 0.35, 0.5, 0.65, 0.8]);

function optionsFor(green: Feature, features: readonly Feature[]): Option[] {
  const cup = centerOfFeature(green);
  const centers = ofKind(features, 'green').map(centerOfFeature);
  const isFree = (feature: Feature): boolean =>
    numbersOf(feature).length === 0 ||
    numbersOf(green).length === 0 ||
    numbersOf(feature).includes(numbersOf(green)[0]);
  const fairways = ofKind(features, 'fairway').filter(isFree);
  const approach = approachTo(cup, fairways);
  // Where no tee is mapped, one probably lies beside another green, or where the fairway starts.
  const starts = [
    ...ofKind(features, 'tee')
      .filter(isFree)
      .map((tee) => ({ at: centerOfFeature(tee), worth: 1.2 })),
    ...centers.flatMap((center) => [45, 165, 285].map((angle) => ({ at: plus(center, polar(40, angle)), worth: 0 }))),
    ...approach.map(({ paths: [edge] }) => ({ at: between(cup, farthestFrom(cup, edge), 1.3), worth: 0 })),
  ];
  const options = starts
    .filter(({ at }) => gap(at, cup) >= GUESSED.shortest && gap(at, cup) <= GUESSED.longest)
    .map(({ at, worth }) => {
      const straight = [at, cup];
      const line = routeAlong(approach, at, cup);
      const onFairway = mean(
        pointsOn(line).map((point) => Number(fairways.some((each) => featureCovers(each, point, 12)))),
      );
      const overGreens = centers.filter(
        (center) => gap(center, cup) > 0 && gapToLine([between(at, line[1], 0.15), ...line.slice(1)], center) < 30,
      ).length;
      const detour = lengthOfLine(line) / lengthOfLine(straight) - 1;
      const oddness = Math.abs(gap(at, cup) - GUESSED.usual) / 200 + 8 * detour;
      return { green, line, worth: worth + 3 * onFairway - 1.5 * overGreens - oddness };
    });
  return [...options, { green, line: [plus(cup, polar(GUESSED.shortest * 1.5, 180)), cup], worth: -100 }];
}

/** A hole's tees stand in a row, and its par goes by the last. */
function fromBackTee(hole: RealHole, tees: readonly Point[], all: readonly RealHole[]): RealHole {
  const [front, next] = hole.line;
  const row = [front, between(front, next, -ROW_OF_TEES.length / gap(front, next))];
  const own = tees.filter(
    (tee) =>
      gapToLine(row, tee) < ROW_OF_TEES.reach &&
      all.every((other) => other === hole || gapToLine(other.line, tee) > ROW_OF_TEES.reach),
  );
  return { ...hole, line: hole.line.with(0, farthestFrom(next, [front, ...own])) };
}

/** Finds up to `most` greens their likeliest tees: at a usual distance, along fairway, and clear of other holes. */
export function guessedHoles(
  features: readonly Feature[],
  greens: readonly Feature[],
  known: readonly RealHole[],
  most: number,
): RealHole[] {
  let open = most > 0 ? greens.flatMap((green) => optionsFor(green, features)) : [];
  const penalize = ({ line: taken }: RealHole): void => {
    for (const option of open)
      option.worth -=
        pointsOn(option.line).filter((point) => gapToLine(taken, point) < 28).length * 1.1 +
        (gapToLine(taken, option.line[0]) < 20 ? 1.5 : 0);
  };
  known.forEach(penalize);
  const holes: RealHole[] = [];
  while (open.length > 0 && holes.length < most) {
    const { line, green } = lowest(open, ({ worth }) => -worth);
    const hole = { ...labeledHole(green, line), isTeeGuessed: true };
    holes.push(hole);
    open = open.filter((option) => option.green !== green);
    penalize(hole);
  }
  return holes.map((hole) => fromBackTee(hole, ofKind(features, 'tee').map(centerOfFeature), [...known, ...holes]));
}
