import { percent } from '../../core/words';
import { type Measures, windSpread } from './coaching';
import { isRealChoice } from './fork';
import { signed, strokes } from './verdict';

export interface ComparedFigure {
  readonly name: string;
  readonly before: string;
  readonly after: string;
  /** Empty if the two read the same. */
  readonly change: string;
}

/** Two versions of a hole, figure by figure. */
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
  // Differences of what is shown, so that each row adds up.
  const hundredths = (value: number): number => Math.round(100 * value) / 100;
  const points = (by: number): string => `${by > 0 ? '+' : '−'}${Math.abs(Math.round(100 * by))}%`;
  return [
    figure('Best play', ({ expected }) => hundredths(expected), strokes, signed),
    figure('Hazards cost', ({ hazardCost }) => hundredths(hazardCost), strokes, signed),
    figure(
      'Ways to play',
      ({ choiceStrength }) => 1 + Number(isRealChoice(choiceStrength)),
      String,
      (by) => (by > 0 ? '+1' : '−1'),
    ),
    figure('Aces', ({ aces }) => hundredths(aces), percent, points),
    figure('Wind spread', (measures) => hundredths(windSpread(measures)), strokes, signed),
  ];
}
