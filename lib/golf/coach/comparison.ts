import { DIRECTIONS, type Direction } from '../../core/hex/hex';
import { DIRECTION_WORDS } from '../../core/hex/names';
import { lowest, toHundredths } from '../../core/numbers';
import { percent } from '../../core/words';
import { type Measures, windSpread } from './coaching';
import { areTwoWays, windNamesFavoring, windsFavoring } from './two-ways';
import { signed, strokes } from './verdict';

export interface ComparedFigure {
  readonly name: string;
  readonly before: string;
  readonly after: string;
  /** The change is empty if the two figures read the same. */
  readonly change: string;
}

/** A wind gets a row if its score has changed by this many strokes more or less than the mean. */
const NOTICED = 0.015;

/** Returns the wind that has gained most on the others, and the one that has lost most. */
function shiftedWinds(before: Measures, after: Measures): Direction[] {
  const shiftOf = (wind: Direction): number =>
    after.byWind[wind] - before.byWind[wind] - (after.expected - before.expected);
  const extremes = [1, -1].map((sign) => lowest(DIRECTIONS, (wind) => sign * shiftOf(wind)));
  return DIRECTIONS.filter((wind) => extremes.includes(wind) && Math.abs(shiftOf(wind)) >= NOTICED);
}

/** Lists each way with the winds in which it is better, such as "left in N NE". */
function betterWays(measures: Measures): string {
  const favored = areTwoWays(measures.choiceStrength)
    ? measures.ways.filter((way) => windsFavoring(way).length > 0)
    : [];
  const words = favored.map((way) => `${way.name} in ${windNamesFavoring(way).join(' ')}`);
  return words.join(', ') || 'neither way';
}

/** Changes are taken between the figures as shown, so that each row adds up. */
const comparing =
  (before: Measures, after: Measures) =>
  (name: string, read: (measures: Measures) => number, write = strokes, writeChange = signed): ComparedFigure => {
    const [was, is] = [before, after].map((measures) => toHundredths(read(measures)));
    return { name, before: write(was), after: write(is), change: was === is ? '' : writeChange(is - was) };
  };

/** Compares two versions of a hole by their main figures. */
export function compare(before: Measures, after: Measures): ComparedFigure[] {
  const figure = comparing(before, after);
  const points = (by: number): string => `${by > 0 ? '+' : '−'}${Math.abs(Math.round(100 * by))}%`;
  const waysToPlay = ({ choiceStrength }: Measures): number => (areTwoWays(choiceStrength) ? 2 : 1);
  return [
    figure('Best play', ({ expected }) => expected),
    figure('Hazards cost', ({ hazardCost }) => hazardCost),
    figure('Ways to play', waysToPlay, String, (by) => (by > 0 ? '+1' : '−1')),
    figure('Aces', ({ aces }) => aces, percent, points),
    figure('Wind spread', windSpread),
  ];
}

/** Lists all that has changed. The winds may have, although the mean and the spread have not. */
export function changesBetween(before: Measures, after: Measures): ComparedFigure[] {
  const figure = comparing(before, after);
  const [was, is] = [before, after].map(betterWays);
  return [
    ...compare(before, after),
    { name: 'Wind favors', before: was, after: is, change: was === is ? '' : 'new' },
    ...shiftedWinds(before, after).map((wind) =>
      figure(`In a wind to the ${DIRECTION_WORDS[wind]}`, ({ byWind }) => byWind[wind]),
    ),
  ].filter(({ change }) => change);
}
