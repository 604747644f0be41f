/** What handicaps add to a scorecard: a dot for each stroke that a hole gives, and columns for the net score. */
import { sum } from '../../core/numbers';
import type { Names } from '../../core/print/page';
import type { Cell } from '../../core/print/table';
import type { TitledText } from '../../core/teaching/guide';
import type { CourseHole } from '../course/holes-of-course';
import { dealingOrder, handicapOfBall, strokesGiven } from '../rules/handicaps';
import type { CourseContext } from './context';

export interface CardHandicaps {
  readonly isOn: boolean;
  /** These are the headings of the columns after the total, and their widths. */
  readonly headings: readonly string[];
  readonly widths: readonly number[];
  readonly explanation: readonly TitledText[];
  /** Returns the hole's place in the order in which strokes are dealt. */
  placeOf(hole: CourseHole): number;
  /** Returns the strokes that the golfers who share a ball get on a hole, in any set of pages. */
  strokesOn(letters: readonly string[], hole: CourseHole): (names: Names) => number;
  /** Returns their cells after the total, on a card of these holes. */
  cellsOf(letters: readonly string[], onCard: readonly CourseHole[]): Cell[];
}

const WIDTHS = [16, 11];

export function cardHandicaps({ say, handicapOf, holes }: CourseContext): CardHandicaps {
  const isOn = handicapOf !== null;
  const places = dealingOrder(holes.map(({ hole }) => hole));
  const placeOf = ({ number }: CourseHole): number => places[holes.findIndex((each) => each.number === number)];
  const strokesOn =
    (letters: readonly string[], hole: CourseHole) =>
    (names: Names): number =>
      strokesGiven(
        handicapOfBall(letters.map((letter) => handicapOf?.(letter, names) ?? 0)),
        placeOf(hole),
        holes.length,
      );
  return {
    isOn,
    headings: isOn ? [say('card.handicap'), say('card.net')] : [],
    widths: isOn ? WIDTHS : [],
    explanation: isOn ? [{ title: say('card.handicap'), text: say('ready.handicap') }] : [],
    placeOf,
    strokesOn,
    cellsOf: (letters, onCard) =>
      isOn ? [{ textFor: (names) => sum(onCard.map((hole) => strokesOn(letters, hole)(names))) || '' }] : [],
  };
}
