import type { Picture } from '../drawing/shapes';
import { chunks } from '../lists';
import { sum } from '../numbers';
import type { TitledText } from '../teaching/guide';
import { columnsIn, row, stack } from './blocks';
import { TABLE_TYPE_MM } from './legibility';
import type { PrintContext } from './page';
import { ledParagraph } from './text';

const GAP = 3.5;
const LEAST_MEAN_WIDTH = 44;

/** Each paragraph counts so many characters more, because a narrow one loses more at the ends of its lines. */
const RAGGEDNESS = 40;

/** Sets short paragraphs in rows. A longer one gets more width, so that those of a row end at about the same height. */
export function sideBySide(
  context: PrintContext,
  paragraphs: readonly TitledText[],
  width: number,
  size = TABLE_TYPE_MM,
): Picture {
  const lengthOf = ({ title, text }: TitledText): number => title.length + text.length + RAGGEDNESS;
  const rows = chunks(paragraphs, columnsIn(width, LEAST_MEAN_WIDTH, GAP).columns).map((some) => {
    const perCharacter = (width - GAP * (some.length - 1)) / sum(some.map(lengthOf));
    return row(
      some.map((each) => ledParagraph(context, each, lengthOf(each) * perCharacter, size)),
      GAP,
    );
  });
  return stack(rows, 1);
}
