import type { Picture } from '../../core/drawing/shapes';
import type { Size } from '../../core/geometry/plane';
import { sum } from '../../core/numbers';
import { padded, stack } from '../../core/print/blocks';
import { SMALLEST_TYPE_MM, TABLE_TYPE_MM } from '../../core/print/legibility';
import { CELL_PADDING, type Cell, table } from '../../core/print/table';
import { ledParagraph } from '../../core/print/text';
import type { CourseHole } from '../course/holes-of-course';
import { holeFacts } from '../course/titles';
import type { CourseContext } from './context';
import { type BoxRow, checkBoxes, golferBoxes } from './golfer-boxes';
import { golfersOf, type Lineup } from './lineup';
import { centeredText, NAME_HEIGHT, NAMES_WIDTH, scoreRows, TOTAL_WIDTH, tally, WIDEST_HOLE } from './score-rows';
import { scoreBands } from './scorecard';

const LEAST_HOLE = 23;
const FOCUS_WIDTH = 38;

const boxColumn = ({ picture }: BoxRow, index: number): number =>
  Math.max(picture.width + 2.4, index === 0 ? NAMES_WIDTH : FOCUS_WIDTH);

/** Draws each golfer's boxes and scores on one line. */
function lineEach(context: CourseContext, holes: readonly CourseHole[], lineup: Lineup, width: number): Picture {
  const { say } = context;
  const kinds = checkBoxes(context);
  const left = width - sum(kinds.map(boxColumn)) - TOTAL_WIDTH;
  const column = Math.min(WIDEST_HOLE, (left - NAMES_WIDTH) / holes.length);
  const heading = ({ number, hole }: CourseHole): Cell => {
    const name = hole.name ? `${number} · ${hole.name}` : say('hole.title', { number });
    const lines = [
      centeredText(context, name, SMALLEST_TYPE_MM * 1.1, 2, 'bold'),
      centeredText(context, holeFacts(say, hole), TABLE_TYPE_MM, 2),
    ];
    return (room) => stack(lines.map((line) => line(room)));
  };
  const hints = kinds.map((kind) => (room: Size) => ledParagraph(context, kind, room.width - 2 * CELL_PADDING));
  const total = `${say('card.total')} ${say('hole.par', { par: sum(holes.map(({ hole }) => hole.par)) })}`;
  const par = centeredText(context, total, TABLE_TYPE_MM, 3, 'bold');
  const boxesOf = (letters: readonly string[]): Cell[] =>
    kinds.map((kind) => () => stack(letters.map(() => padded(kind.picture, { ...kind.picture, height: NAME_HEIGHT }))));
  return table(
    context,
    [left - column * holes.length, ...kinds.map(boxColumn), ...holes.map(() => column), TOTAL_WIDTH],
    [
      { cells: [say('card.name'), ...hints, ...holes.map(heading), par], height: 7, look: 'shaded' },
      ...scoreRows(context, lineup, 7.4, (letters) => [...boxesOf(letters), ...holes.map(() => tally(context))]),
    ],
  );
}

/** Draws all that the golfers of a round write down, as compact as the width allows. */
export function roundCard(
  context: CourseContext,
  holes: readonly CourseHole[],
  lineup: Lineup,
  width: number,
): Picture {
  const needed = NAMES_WIDTH + sum(checkBoxes(context).map(boxColumn)) + holes.length * LEAST_HOLE + TOTAL_WIDTH;
  if (holes.length > 0 && needed <= width) return lineEach(context, holes, lineup, width);
  return stack(
    [golferBoxes(context, golfersOf(lineup), width), ...scoreBands(context, holes, lineup, width, 7.4)],
    1.5,
  );
}
