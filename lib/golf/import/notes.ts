/** Says in words what an import guessed about the holes, and how it fitted them. */

import { sum } from '../../core/numbers';
import { capitalize, count } from '../../core/words';
import { pinOf, spareGreens } from './holes/find-holes';
import type { Land } from './land/land';
import type { TreeLining } from './land/tree-linings';
import { nameHoles, numbersWhere, type RealHole, realParOf } from './real-hole';
import { excessOf, type FittedHole, METERS_ALONG, metersAHex, usualHexesOf } from './sheets/fit';

type Statement<T> = readonly [applies: (hole: T, index: number) => unknown, say: (holes: string) => string];

const statementsOn = <T>(holes: readonly T[], statements: readonly Statement<T>[]): string[] =>
  statements.flatMap(([applies, say]) => {
    const numbers = numbersWhere(holes, applies);
    return numbers.length > 0 ? say(nameHoles(numbers)) : [];
  });

/** Tells whether holes are missing from a round that otherwise follows the map's numbers. */
export function hasMovedUp(holes: readonly RealHole[]): boolean {
  const numbers = holes.flatMap(({ number }) => number ?? []);
  const isInOrder = numbers.every((number, index) => index === 0 || number > numbers[index - 1]);
  return isInOrder && holes.some(({ number }, index) => number !== null && number > index + 1);
}

export function assumptionsAbout(
  { features, grassOf }: Land,
  holes: readonly RealHole[],
  strokeIndexes: readonly number[],
  trees: TreeLining,
): string[] {
  const unused = spareGreens(features, holes).length;
  return [
    ...statementsOn(holes, [
      [(hole) => hole.isTeeGuessed, (some) => `Guessed the tee and the line of play of ${some}.`],
      [(hole) => hole.isOrderGuessed, (some) => `Numbered ${some} by the shortest walk from green to tee.`],
      [(hole) => hole.par === null, (some) => `Took the par of ${some} from the length.`],
      [
        (hole, index) => hole.strokeIndex !== strokeIndexes[index],
        (some) => `Took the stroke index of ${some} from how hard the dice find the holes.`,
      ],
      [(hole) => grassOf(hole).isGreenMade, (some) => `Drew a round green for ${some}.`],
      [(hole) => grassOf(hole).isFairwayMade, (some) => `Drew a fairway along ${some}.`],
      [(hole) => !pinOf(hole, features), (some) => `Put the cup in the middle of the green on ${some}.`],
    ]),
    ...(trees === 'none' ? [] : [`Lined the holes with trees, as ${trees}. The map does not have them.`]),
    ...(hasMovedUp(holes)
      ? ['Some numbers are missing, so later holes moved up. Their names keep their real numbers.']
      : []),
    ...(unused > 0
      ? [`Left out ${count(unused, 'green')} without a hole, probably for practice or of another course.`]
      : []),
  ];
}

/** Another par would fit better if the mean score is off by this many strokes. */
const OFF_PAR = 0.5;

export function describeFit(fitted: readonly FittedHole[]): string[] {
  const [expected, par] = [sum(fitted.map((each) => each.expected)), sum(fitted.map(({ hole }) => realParOf(hole)))];
  const rangeOf = (values: readonly number[]): string =>
    [...new Set([Math.min(...values), Math.max(...values)].map(Math.round))].join(' to ');
  const isShorter = ({ hole, hexes }: FittedHole): boolean => hexes < usualHexesOf(hole);
  const isLonger = ({ hole, hexes }: FittedHole): boolean => hexes > usualHexesOf(hole);
  const scales = (test: (hole: FittedHole) => boolean): string =>
    `${rangeOf(fitted.filter(test).map(metersAHex))} m a hex`;
  const stayed = (how: string) => (some: string) =>
    `${capitalize(some)} stayed ${how} than par. Check the par and the tee.`;
  return [
    `The best play averages ${expected.toFixed(1)} on a par of ${par}.`,
    `A hex is usually ${METERS_ALONG} m along a hole, and ${rangeOf(fitted.map(({ metersAcross }) => metersAcross))} m across it and around its green.`,
    `A bunker or a pond that is in play takes at least ${rangeOf(fitted.map(({ hazardHexes }) => hazardHexes))} hexes.`,
    ...statementsOn(fitted, [
      [isShorter, (some) => `Drew ${some} shorter, at ${scales(isShorter)}.`],
      [isLonger, (some) => `Drew ${some} longer, at ${scales(isLonger)}.`],
      [(hole) => hole.isCleared, (some) => `Cut a fairway through the trees or water that blocked ${some}.`],
      [(hole) => excessOf(hole) >= OFF_PAR, stayed('harder')],
      [(hole) => excessOf(hole) < -OFF_PAR, stayed('easier')],
    ]),
  ];
}
