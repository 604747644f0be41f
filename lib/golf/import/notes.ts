/** Says in words what an import guessed about the holes, and how it fitted them. */

import { sum } from '../../core/numbers';
import { capitalize, count } from '../../core/words';
import { isArea, ofKind } from './features';
import { greensAmong, pinOf } from './holes/find-holes';
import type { RealCourse } from './real-course';
import { greenOf, nameHoles, numbersWhere, type RealHole, realParOf } from './real-hole';
import { excessOf, type FittedHole } from './sheets/fit';
import { METERS_PER_HEX, scaleOf } from './sheets/layout';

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

export function assumptionsAbout({ features }: RealCourse, fitted: readonly FittedHole[]): string[] {
  const holes = fitted.map(({ hole }) => hole);
  const greens = greensAmong(features);
  const unused = greens.length - new Set(holes.flatMap((hole) => greenOf(hole, greens) ?? [])).size;
  const hasGreen = (hole: RealHole): boolean => greenOf(hole, ofKind(features, 'green').filter(isArea)) !== null;
  return [
    ...statementsOn(holes, [
      [(hole) => hole.isTeeGuessed, (some) => `Guessed the tee and the line of play of ${some}.`],
      [(hole) => hole.isOrderGuessed, (some) => `Numbered ${some} by the shortest walk from green to tee.`],
      [(hole) => hole.par === null, (some) => `Took the par of ${some} from the length.`],
      [(hole) => !hasGreen(hole), (some) => `Drew a round green for ${some}.`],
      [(_, index) => fitted[index].madeFairway, (some) => `Drew a fairway along ${some}.`],
      [(hole) => !pinOf(hole, features), (some) => `Put the cup in the middle of the green on ${some}.`],
    ]),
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
  const rangeOf = (values: readonly number[], digits: number): string =>
    [...new Set([Math.min(...values), Math.max(...values)].map((value) => value.toFixed(digits)))].join(' to ');
  const metersOf = (hole: FittedHole): number => scaleOf(hole).metersPerHex;
  const isShorter = (hole: FittedHole): boolean => metersOf(hole) > METERS_PER_HEX + 0.5;
  const isLonger = (hole: FittedHole): boolean => metersOf(hole) < METERS_PER_HEX - 0.5;
  const scales = (test: (hole: FittedHole) => boolean): string =>
    `${rangeOf(fitted.filter(test).map(metersOf), 0)} m a hex`;
  const widenings = fitted.map((hole) => scaleOf(hole).widening);
  const stayed = (how: string) => (some: string) =>
    `${capitalize(some)} stayed ${how} than par. Check the par and the tee.`;
  return [
    `The best play averages ${expected.toFixed(1)} on a par of ${par}.`,
    `A hex is usually ${METERS_PER_HEX} m along a hole. Widths and greens are enlarged ${rangeOf(widenings, 1)} times.`,
    ...statementsOn(fitted, [
      [isShorter, (some) => `Drew ${some} shorter and wider, at ${scales(isShorter)}.`],
      [isLonger, (some) => `Drew ${some} longer and tighter, at ${scales(isLonger)}.`],
      [(hole) => hole.isCleared, (some) => `Cut a fairway through the trees or water that blocked ${some}.`],
      [(hole) => excessOf(hole) >= OFF_PAR, stayed('harder')],
      [(hole) => excessOf(hole) < -OFF_PAR, stayed('easier')],
    ]),
  ];
}
