/** What a yardage book says beside a hole: its number, par, length and stroke index, and where it lies on the course. */

import { compact } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import { NOTHING, padded, row, spread, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { roomOn } from '../../core/print/page';
import { framed, numberDisc } from '../../core/print/page-parts';
import { type Panel, panel } from '../../core/print/panels';
import { fittedText } from '../../core/print/text';
import type { CourseHole } from '../course/holes-of-course';
import { inUnit } from '../course/lengths';
import { drawPlanLocator } from '../drawing/locator';
import type { CourseContext } from './context';

/** These sizes are in layout units. In a room that is wider than a column, the panel lies on its side. */
const COLUMN = { usual: 31, mostShare: 0.19, widest: 70 };
const STRIP_HEIGHT = 32;
const FACT_WIDTH = 22;
const PADDING = 1.5;
const NUMBER_SIZE = 9;
const FIGURE_SIZE = 7;

function factsOf(context: CourseContext, { hole }: CourseHole, width: number): Picture[] {
  const { say, type, palette, unit } = context;
  const { par, lengthM, strokeIndex } = hole;
  const facts = compact([
    [say('card.par'), par],
    lengthM !== undefined && [say('card.realLength', { unit }), inUnit(lengthM, unit)],
    strokeIndex !== undefined && [say('card.strokeIndex'), strokeIndex],
  ]);
  const line = (text: string | number, size: number, style: { font?: 'bold'; color: string }): Picture =>
    fittedText(
      type,
      String(text),
      width,
      { size, align: 'center', ...style },
      { leastSize: TABLE_TYPE_MM, mostLines: 2 },
    );
  return facts.map(([name, figure]) =>
    stack([
      line(name, 2.9, { color: palette.softInk }),
      line(figure, FIGURE_SIZE, { font: 'bold', color: palette.accent }),
    ]),
  );
}

export const realHolePanel = (context: CourseContext, hole: CourseHole): Panel =>
  panel(Math.min(COLUMN.usual, COLUMN.mostShare * roomOn(context.paper).width), (width) => {
    const { planView, palette } = context;
    const disc = numberDisc(context, hole.number, NUMBER_SIZE);
    const locator = (width: number, height: number): Picture =>
      planView ? drawPlanLocator(planView, [hole.number], palette, { width, height }) : NOTHING;
    if (width <= COLUMN.widest) {
      const facts = stack([disc, ...factsOf(context, hole, width - 2 * PADDING)], 2.5, 0.5);
      return stack(
        [framed(context, padded(facts, { ...facts, height: facts.height + 3 }), PADDING), locator(width, 2 * width)],
        3,
        0.5,
      );
    }
    const map = locator(width / 4, STRIP_HEIGHT);
    const facts = row([disc, ...factsOf(context, hole, Math.min(FACT_WIDTH, width / 6))], 2, 0.5);
    const room = {
      width: width - map.width - 2 * PADDING - (planView ? 3 : 0),
      height: Math.max(facts.height, map.height - 1.5 * PADDING),
    };
    return spread([framed(context, padded(facts, room), PADDING), map], width, 0.5);
  });
