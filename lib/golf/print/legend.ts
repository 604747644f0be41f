import { type Picture, scaled } from '../../core/drawing/shapes';
import { grid, row, stack } from '../../core/print/blocks';
import { fittedText, textLine } from '../../core/print/text';
import { capitalize } from '../../core/words';
import { drawSwatch, type SwatchName } from '../drawing/swatches';
import type { CourseContext } from './context';

const ENTRIES: readonly (readonly [SwatchName, string])[] = [
  ['tee', 'Start on any tee with the hole’s number.'],
  ['fairway', 'Any club. Another hole’s counts as rough.'],
  ['rough', 'No wood. Roll −2; 2 or less is fluffed.'],
  ['green', 'Putt with 1 die. Beside the cup: gimme.'],
  ['sand', '1 die, straight, no check. A 1 is fluffed.'],
  ['trees', 'Check to cross or leave. No wood. Roll −2.'],
  ['water', 'Costs 2, as does the edge. Drop before it.'],
  ['hill', 'After the wind, roll 1 die along the arrows.'],
];

const ENTRY_WIDTH = 44;
const GAP = 1.2;

/** Each terrain with its rule, in as many columns as fit. */
export function legend({ type, palette, paper }: CourseContext, width: number): Picture {
  // Small paper shrinks everything, so its legend gets fewer columns and larger type.
  const mostColumns = paper.layoutScale < 1 ? 2 : 4;
  const columns = [4, 2, 1].find((amount) => amount <= mostColumns && amount * ENTRY_WIDTH <= width) ?? 1;
  const entries = ENTRIES.map(([terrain, rule]) => {
    const swatch = scaled(drawSwatch(terrain, palette), columns === 2 ? 4 : 4.7);
    const room = (width - GAP * (columns - 1)) / columns - swatch.width - GAP;
    const size = columns === 4 ? 1.95 : columns === 2 ? 2.9 : 2.3;
    const name = textLine(type, capitalize(terrain), { size: size * 1.1, font: 'bold', color: palette.ink });
    const words =
      columns === 2
        ? row([name, fittedText(type, rule, room - name.width - GAP, { size, color: palette.softInk })], GAP, 0.5)
        : stack([name, fittedText(type, rule, room, { size, color: palette.softInk })], -0.2);
    return row([swatch, words], GAP, 0.5);
  });
  return grid(entries, columns, GAP, 0.8);
}
