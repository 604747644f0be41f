import { toHundredths } from '../../core/numbers';
import { percent } from '../../core/words';
import { type Measures, windSpread } from './coaching';
import { isRealChoice } from './two-ways';
import { signed, strokes } from './verdict';

export interface ComparedFigure {
  readonly name: string;
  readonly before: string;
  readonly after: string;
  /** The change is empty if the two figures read the same. */
  readonly change: string;
}

/** Compares two versions of a hole, figure by figure. */
export function compare(before: Measures, after: Measures): ComparedFigure[] {
  const figure = (
    name: string,
    read: (measures: Measures) => number,
    write: (value: number) => string,
    writeChange: (by: number) => string,
  ): ComparedFigure => {
    const [was, is] = [write(read(before)), write(read(after))];
    return { name, before: was, after: is, change: was === is ? '' : writeChange(read(after) - read(before)) };
  };

  const points = (by: number): string => `${by > 0 ? '+' : '−'}${Math.abs(Math.round(100 * by))}%`;
  const waysToPlay = ({ choiceStrength }: Measures): number => (isRealChoice(choiceStrength) ? 2 : 1);
  // Changes are taken between the figures as shown, so that each row adds up.
  return [
    figure('Best play', ({ expected }) => toHundredths(expected), strokes, signed),
    figure('Hazards cost', ({ hazardCost }) => toHundredths(hazardCost), strokes, signed),
    figure('Ways to play', waysToPlay, String, (by) => (by > 0 ? '+1' : '−1')),
    figure('Aces', ({ aces }) => toHundredths(aces), percent, points),
    figure('Wind spread', (measures) => toHundredths(windSpread(measures)), strokes, signed),
  ];
}
