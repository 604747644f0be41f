/** Lists that stand side by side to save paper, or with a column for each team, put one below the other. */
import { isEqual } from 'es-toolkit';
import { chunks } from '../lists';
import { cellsOf, columnsOf, commonest, NAME_AND_GROUP, type Row, styleOf, type Table } from './cells';
import { findHeader } from './header';
import { isNameHeading } from './vocabulary';

/** Returns how many columns a header takes before it begins again; null if it does not. */
function blockWidthOf(row: Row): number | null {
  const name = row.findIndex(isNameHeading);
  const width = name < 0 ? 0 : row.indexOf(row[name], name + 1) - name;
  const [first, second] = width > 1 ? chunks(row, width).map((block) => block.filter(Boolean)) : [];
  return first && isEqual(first, second) ? width : null;
}

/** Stacks the blocks of a header that is repeated across the page. Any other table comes back as it is. */
export function withBlocksStacked(table: Table): Table {
  const header = findHeader(table);
  const width = header === null ? null : blockWidthOf(table[header]);
  if (header === null || width === null) return table;
  const below = table.slice(header + 1);
  const blocks = chunks(table[header], width).flatMap((_, block) =>
    below.map((row) => cellsOf(row, width, block * width)),
  );
  return [table[header].slice(0, width), ...blocks.filter((row) => row.some(Boolean))];
}

/** Takes every column of words for a list of its own. The first row names their groups, unless it has whole names. */
export function withColumnsStacked(table: Table): Table {
  const [top, ...below] = table.slice(findHeader(table) ?? 0);
  const columns = columnsOf([top, ...below]).filter(({ kind }) => kind === 'words');
  const hasPeople =
    commonest(columns.map(({ index }) => styleOf(top[index]))) === 'full name' && !top.some(isNameHeading);
  const rows = columns.flatMap(({ index }) =>
    (hasPeople ? [top, ...below] : below).flatMap((row) =>
      row[index] ? [[row[index], hasPeople ? '' : top[index]]] : [],
    ),
  );
  return [NAME_AND_GROUP, ...rows];
}
