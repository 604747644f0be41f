import type { ReactNode } from 'react';
import type { Roster } from '@/lib/core/roster/read';
import { columnsInUse } from '@/lib/core/roster/wording';
import styles from './roster.module.css';

/** The grades in a gradebook go on and on, and tell nothing about the names. */
const MOST_SHOWN_COLUMNS = 8;

/** A report may have a page of other facts above its list. */
function scrollToTop(row: HTMLTableRowElement | null): void {
  row?.closest('section')?.scrollTo({ top: row.offsetTop });
}

interface RosterTableProps {
  roster: Roster;
  hasGroups: boolean;
  onTick: (row: number, isPerson: boolean) => void;
}

/** Each row begins with its name and group, so that those show on a phone. The list's other columns follow. */
export function RosterTable({ roster, hasGroups, onTick }: RosterTableProps): ReactNode {
  const { rows, header, names } = roster;
  const group = hasGroups ? roster.group : null;
  const others = columnsInUse(roster)
    .filter((column) => !names.includes(column) && column !== group)
    .slice(0, MOST_SHOWN_COLUMNS);
  return (
    <section className={styles.table} aria-label="The list as it was read">
      <table>
        <tbody>
          {[...rows.entries()].map(([at, row]) => (
            <tr
              key={at}
              ref={at === header ? scrollToTop : undefined}
              data-person={row.isPerson}
              data-clear={row.isClear}
              data-header={at === header}
            >
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={row.isPerson}
                    disabled={row.name === ''}
                    onChange={({ target }) => onTick(at, target.checked)}
                  />
                  {at === header && <em>Header:</em>}
                  <bdi>{row.name || 'No name'}</bdi>
                </label>
              </th>
              {group !== null && <td className={styles.group}>{row.group}</td>}
              {others.map((column) => (
                <td key={column}>{row.cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
