import { type Picture, scaled } from '../../core/drawing/shapes';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { columnsIn, NOTHING, padded, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { bodyText, fittedTitle, numberDisc, onTile } from '../../core/print/page-parts';
import { sideBySide } from '../../core/print/side-by-side';
import { type Cell, table } from '../../core/print/table';
import { dotted } from '../../core/words';
import { type Lesson, lessonOf, type Topic } from '../teaching/lesson';
import { cardHandicaps } from './card-handicaps';
import type { CourseContext } from './context';
import { checkBoxes } from './golfer-boxes';
import { MOST_CARD_PLAYERS } from './options';
import { ownRulesBox } from './reference';
import { scoreRows, TOTAL_WIDTH, tally } from './score-rows';

const GAP = 2;
const PADDING = 1.4;
const LEAST_TILE = 42;
const ROW_HEIGHT = 8;
const BOX_SIDE = 4.4;

/** The first lesson has the fewest words and the youngest readers. */
const typeSizeOf = ({ isInOrder }: Lesson): number => (isInOrder ? 3.2 : 2.75);

function topicTiles(context: CourseContext, lesson: Lesson, width: number): Picture {
  const { topics, isInOrder } = lesson;
  const size = typeSizeOf(lesson);
  const columns = columnsIn(width, LEAST_TILE, GAP).columns >= topics.length ? topics.length : 2;
  const each = (width + GAP) / columns - GAP;
  const inner = each - 2 * PADDING;
  const pictureWidth = Math.min(inner, LEAST_TILE * 1.15);
  const contentOf = (topic: Topic, index: number): Picture => {
    const disc = isInOrder ? numberDisc(context, index + 1, size) : NOTHING;
    const title = row([disc, fittedTitle(context, topic.title, inner - disc.width - 1, size * 1.25)], 1, 0.5);
    const picture = scaled(topic.picture, pictureWidth / topic.picture.width);
    const frame = { width: inner, height: pictureWidth * 0.48 };
    return stack([title, padded(picture, frame), bodyText(context, topic.text, inner, size)], 0.8);
  };
  const rows = chunks(topics.map(contentOf), columns).map((contents) => {
    const { height } = row(contents);
    const tile = { width: each, height: height + 2 * PADDING };
    return row(
      contents.map((content) => onTile(context, { ...content, height }, tile)),
      GAP,
    );
  });
  return stack(rows, GAP);
}

function scoreTable(context: CourseContext, width: number): Picture {
  const { say, holes } = context;
  const [boxes, handicaps] = [checkBoxes(context, BOX_SIDE), cardHandicaps(context)];
  const boxWidths = boxes.map(({ picture }) => Math.max(picture.width, 19) + 3);
  const totals = [TOTAL_WIDTH + 3, ...handicaps.widths];
  const share = (width - sum(boxWidths) - sum(totals)) / (holes.length + 1.3);
  const heading = [
    say('card.name'),
    ...boxes.map(({ title }) => title),
    ...holes.map(({ number, hole }) => dotted(say('hole.title', { number }), say('hole.par', { par: hole.par }))),
    say('card.total'),
    ...handicaps.headings,
  ];
  const order = [say('card.strokeIndex'), ...boxes.map(() => ''), ...holes.map(handicaps.placeOf)];
  const cellsOf = (letters: readonly string[]): Cell[] => [
    ...boxes.map(
      ({ picture }): Cell =>
        () =>
          picture,
    ),
    ...holes.map((hole) => tally(context, handicaps.strokesOn(letters, hole))),
    '',
    ...handicaps.cellsOf(letters, holes),
  ];
  return table(
    context,
    [1.3 * share, ...boxWidths, ...holes.map(() => share), ...totals],
    [
      { cells: heading, height: 5, look: 'heading' },
      ...(handicaps.isOn ? [{ cells: order, height: 4.2 }] : []),
      ...scoreRows(context, { competition: 'stroke', players: MOST_CARD_PLAYERS }, ROW_HEIGHT, cellsOf),
    ],
  );
}

export function lessonCard(context: CourseContext, width: number): Picture {
  const lesson = lessonOf(context);
  return stack(
    [
      bodyText(context, lesson.intro, width, typeSizeOf(lesson)),
      topicTiles(context, lesson, width),
      ownRulesBox(context, width, TABLE_TYPE_MM),
      scoreTable(context, width),
      sideBySide(context, cardHandicaps(context).explanation, width),
    ],
    GAP,
  );
}
