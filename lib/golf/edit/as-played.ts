import { allHexes } from '../../core/hex/grid';
import type { Sheet } from '../course/course';
import { type Field, lieAt } from '../course/field';
import { solid } from '../course/terrain';
import { updateTiles } from './paint';

/** Returns the sheet with every hex painted as what it counts as on one hole, where another hole's fairway is rough. */
export const asPlayed = (sheet: Sheet, field: Field): Sheet =>
  updateTiles(sheet, allHexes(sheet), (tile, hex) => ({ ...tile, wedges: solid(lieAt(field, hex) ?? 'out') }));
