import { type Picture, scaled } from '../../core/drawing/shapes';
import { grid, row, stack } from '../../core/print/blocks';
import { fittedText, textLine } from '../../core/print/text';
import { capitalize } from '../../core/words';
import { hasOutOfBounds, type Sheet } from '../course/course';
import { terrainName } from '../course/terrain';
import { drawSwatch, type SwatchName } from '../drawing/swatches';
import { canFailChecks } from '../rules/checks';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { diceFor, gimmeReach } from '../rules/wording';
import type { CourseContext } from './context';
import { sentences, upTo } from './wording';

type Entry = readonly [SwatchName, rule: string];

function entriesFor(rules: Rules, sheets: readonly Sheet[]): Entry[] {
  const out: Entry = ['out', `Fly over it. Ending here costs ${rules.outCost}: go back.`];
  const { roughPenalty, fluffsUpTo, gimmeHexes, waterCost, outCost } = rules;
  const roll = roughPenalty > 0 ? `Roll −${roughPenalty}` : 'Full roll';
  const edge = waterCost === outCost ? ', as does the edge' : `, the edge ${outCost}`;
  return [
    ['tee', 'Start on any tee with the hole’s number.'],
    ['fairway', 'Any club. Another hole’s counts as rough.'],
    ['rough', `No wood. ${roll}; ${upTo(fluffsUpTo.rough)} is fluffed.`],
    [
      'green',
      sentences(
        `Putt with ${diceFor(rules, 'putter')}.`,
        gimmeHexes > 0 ? `${capitalize(gimmeReach(gimmeHexes))}: gimme.` : 'No gimmes.',
      ),
    ],
    ['sand', `${diceFor(rules, 'sand wedge')}, straight, no check; ${upTo(fluffsUpTo.sand)} is fluffed.`],
    ['trees', sentences(canFailChecks(rules) && 'Check to cross or leave.', `No wood. ${roll}.`)],
    ['water', `Costs ${waterCost}${edge}. Drop before it.`],
    ['hill', `${hasWind(rules) ? 'After the wind, roll' : 'Roll'} 1 die along the arrows.`],
    ...(sheets.some(hasOutOfBounds) ? [out] : []),
  ];
}

const ENTRY_WIDTH = 44;
const GAP = 1.2;

/** Each terrain with its rule, in as many columns as fit. Out of bounds shows only if one of the sheets has it. */
export function legend(
  { type, palette, paper, rules }: CourseContext,
  width: number,
  sheets: readonly Sheet[],
): Picture {
  // Small paper shrinks everything, so its legend gets fewer columns and larger type.
  const mostColumns = paper.layoutScale < 1 ? 2 : 4;
  const fitting = [4, 2, 1].find((amount) => amount <= mostColumns && amount * ENTRY_WIDTH <= width) ?? 1;
  const shown = entriesFor(rules, sheets);
  const columns = Math.ceil(shown.length / Math.ceil(shown.length / fitting));
  const entries = shown.map(([terrain, rule]) => {
    const swatch = scaled(drawSwatch(terrain, palette), columns === 2 ? 4 : 4.7);
    const room = (width - GAP * (columns - 1)) / columns - swatch.width - GAP;
    const size = columns > 2 ? 1.95 : columns === 2 ? 2.9 : 2.3;
    const name = textLine(type, capitalize(terrain === 'out' ? terrainName(terrain) : terrain), {
      size: size * 1.1,
      font: 'bold',
      color: palette.ink,
    });
    const words =
      columns === 2
        ? row([name, fittedText(type, rule, room - name.width - GAP, { size, color: palette.softInk })], GAP, 0.5)
        : stack([name, fittedText(type, rule, room, { size, color: palette.softInk })], -0.2);
    return row([swatch, words], GAP, 0.5);
  });
  return grid(entries, columns, GAP, 0.8);
}
