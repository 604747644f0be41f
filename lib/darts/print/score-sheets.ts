import type { Picture } from '../../core/drawing/shapes';
import type { Size } from '../../core/geometry/plane';
import { grid, stack } from '../../core/print/blocks';
import type { PrintContext } from '../../core/print/page';
import { captioned } from '../../core/print/page-parts';
import { type TableRow, table } from '../../core/print/table';
import { START } from '../rules/game';

const GAP = 5;
const ROW = 6.5;
const HEAD = 4.5;
const CAPTION = 3.2;
const ROUNDS = 5;

/** Games for two, side by side, as many as fill the room. */
export function twoPlayerSheets(context: PrintContext, { width, height }: Size, bands: number): Picture {
  const columns = 3;
  const column = (width - GAP * (columns - 1)) / columns / 4;
  const rounds = Math.floor(((height - GAP * (bands - 1)) / bands - CAPTION - HEAD - ROW) / ROW);
  const rows: TableRow[] = [
    { cells: ['Throw', 'Left', 'Throw', 'Left'], height: HEAD, look: 'heading' },
    { cells: ['', START, '', START], height: ROW, look: 'shaded' },
    ...Array<TableRow>(rounds).fill({ cells: [], height: ROW }),
  ];
  return grid(
    Array(columns * bands).fill(captioned(context, 'Two players', table(context, Array(4).fill(column), rows))),
    columns,
    GAP,
  );
}

/** Games for three to five: a row for each player, and for each round the throws and what is left. */
export function eliminationSheets(context: PrintContext, { width, height }: Size): Picture {
  const [name, left] = [26, 9];
  const throws = (width - name) / ROUNDS - left;
  const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1);
  const rows: TableRow[] = [
    { cells: ['Player', ...rounds.flatMap((round) => [`Round ${round}`, 'Left'])], height: HEAD, look: 'heading' },
    ...Array<TableRow>(5).fill({ cells: [], height: ROW + 1 }),
  ];
  const sheet = captioned(
    context,
    `Three to five players, from ${START}`,
    table(context, [name, ...rounds.flatMap(() => [throws, left])], rows),
  );
  return stack(Array(Math.floor((height + GAP) / (sheet.height + GAP))).fill(sheet), GAP);
}
