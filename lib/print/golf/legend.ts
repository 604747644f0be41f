import { type Picture, scaled } from '../../drawing/shapes';
import { drawSwatch, type SwatchName } from '../../drawing/swatches';
import { capitalize } from '../../file/words';
import { grid, row, stack } from '../blocks';
import type { Press } from '../page';
import { fittedText } from '../text';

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
export function legend({ type, palette }: Press, width: number): Picture {
  const columns = [4, 2, 1].find((amount) => amount * ENTRY_WIDTH <= width) ?? 1;
  const entries = ENTRIES.map(([name, rule]) => {
    const swatch = scaled(drawSwatch(name, palette), 4.7);
    const room = (width - GAP * (columns - 1)) / columns - swatch.width - GAP;
    const words = stack(
      [
        fittedText(type, capitalize(name), room, { size: 2.2, font: 'bold', color: palette.ink }),
        fittedText(type, rule, room, { size: columns > 1 ? 1.95 : 2.3, color: palette.softInk }),
      ],
      -0.2,
    );
    return row([swatch, words], GAP, 0.5);
  });
  return grid(entries, columns, GAP, 0.8);
}
