/** What a golfer fills in: accuracy numbers and focus for the round, and the same for the range. */
import { point, segment } from '../../core/drawing/paths';
import { type Picture, painted } from '../../core/drawing/shapes';
import type { Direction } from '../../core/hex/hex';
import { blank } from '../../core/print/blanks';
import { columnsIn, grid, NOTHING, padded, piles, row, stack } from '../../core/print/blocks';
import { SMALLEST_TYPE_MM, TABLE_TYPE_MM } from '../../core/print/legibility';
import type { PrintContext } from '../../core/print/page';
import { boxes, HAIRLINE, tableText } from '../../core/print/page-parts';
import { fittedText, ledParagraph, textLine } from '../../core/print/text';
import { drawWindDial } from '../drawing/marker';
import { canFailChecks, fullFocus } from '../rules/checks';
import { hasWind } from '../rules/wind';
import { rangeRules } from '../teaching/guide';
import type { CourseContext } from './context';

interface BoxRow {
  readonly title: string;
  readonly picture: Picture;
}

/** Draws boxes for accuracy and focus, as far as the rules use them. */
export function checkBoxes(context: CourseContext, side: number): BoxRow[] {
  const { rules, say } = context;
  return [
    { title: say('boxes.accuracy'), picture: boxes(context, canFailChecks(rules) ? rules.accuracyNumbers : 0, side) },
    { title: say('boxes.focus'), picture: boxes(context, fullFocus(rules), side) },
  ].filter(({ picture }) => picture.width > 0);
}

/** Draws a player's name, which shrinks as far as it can be read before it is cut. */
export const nameText = ({ type, palette }: PrintContext, name: string, width: number, size: number): Picture =>
  fittedText(type, name, width, { size, color: palette.ink }, { mostLines: 2, leastSize: SMALLEST_TYPE_MM });

/** Draws a line for a name, after the golfer's letter. It is filled in if the name is known. */
export function nameLine(context: CourseContext, letter: string, width: number, height: number): Picture {
  const { type, palette, golfers } = context;
  const tag = textLine(type, letter, { size: 2.8, font: 'bold', color: palette.accent });
  const length = width - tag.width - (letter ? 1 : 0);
  const line = painted(segment(0, height, length, height), { stroke: palette.rule, width: HAIRLINE * 0.6 });
  const room = { width: length, height };
  const written = blank(
    context,
    room,
    (names) => padded(nameText(context, names[golfers.indexOf(letter)] ?? '', length, 3.2), room, 0, 1).shapes,
  );
  return row([tag, { ...written, shapes: [line, ...written.shapes] }], 1, 1);
}

const GAP = 3;

/** Draws a row for each golfer, with name, accuracy and focus. Draws nothing if the rules have neither. */
export function golferBoxes(context: CourseContext, letters: readonly string[], width: number): Picture {
  const { type, palette, say } = context;
  const kinds = checkBoxes(context, 5.2);
  if (kinds.length === 0) return NOTHING;
  const fitting = columnsIn(width, 90, 2 * GAP);
  const columns = Math.min(fitting.columns, letters.length);
  const each = Math.min(fitting.each, 130);
  const widths = kinds.map(({ picture }) => Math.max(picture.width, 20));
  const nameWidth = widths.reduce((left, taken) => left - taken - GAP, each);
  const style = { size: 2.8, font: 'bold', color: palette.accent } as const;
  const title = (text: string, room: number): Picture =>
    fittedText(type, text, room, style, { leastSize: TABLE_TYPE_MM, mostLines: 2 });
  const titles = row(
    [title(say('card.name'), nameWidth), ...kinds.map((kind, index) => title(kind.title, widths[index]))],
    GAP,
    1,
  );
  const blanks = kinds.map(({ picture }, index) => ({ ...picture, width: widths[index] }));
  const golfers = letters.map((letter) => row([nameLine(context, letter, nameWidth, 5.2), ...blanks], GAP));
  return grid([...Array(columns).fill(titles), ...golfers], columns, 2 * GAP, 1);
}

export function rangeBoxes(context: CourseContext, wind: Direction | undefined, width: number): Picture {
  const { type, palette, rules, say } = context;
  const side = 3.7;
  const dial = { width: 5, height: 5, shapes: drawWindDial(point(2.5, 2.5), 4.8, wind, palette) };
  const balls = boxes(context, rules.rangeBalls / 2, side, side / 2);
  const items = [
    ...checkBoxes(context, side),
    { title: say('range.balls'), picture: (width < 60 ? stack : row)([balls, balls], 0.6) },
    ...(hasWind(rules) ? [{ title: say('step.wind.title'), picture: dial }] : []),
    { title: say('card.points'), picture: boxes(context, 1, 5) },
  ].map(({ title, picture }) => {
    const name = textLine(type, title, { size: TABLE_TYPE_MM, color: palette.ink });
    return name.width + picture.width + 1 <= width
      ? row([name, picture], 1, 0.5)
      : stack([tableText(context, title, width), picture]);
  });
  return stack(
    [
      ledParagraph(context, rangeRules(context), width),
      ...piles(items, width, GAP, 'width').map((line) => row(line, GAP, 0.5)),
    ],
    0.5,
  );
}
