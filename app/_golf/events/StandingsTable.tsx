import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { TableHead } from '@/app/_ui/figures';
import { Gradually } from '@/app/_ui/Gradually';
import { formatPlace } from '@/lib/golf/events/leaderboard';
import type { Standings } from '@/lib/golf/events/standings';
import { POINTS } from '@/lib/golf/events/tour';
import styles from './standings.module.css';

const TOTALS: Record<Standings['competition'], readonly string[]> = {
  stroke: ['Strokes', 'To par'],
  stableford: ['Points', 'To par'],
  match: ['Holes won', 'To par'],
  speed: ['Time', 'To par'],
  tour: ['Points', 'Wins'],
};

const ROWS_A_FRAME = 50;

/** The totals come first, so that a phone shows them without scrolling. */
export function StandingsTable({ standings }: { standings: Standings }): ReactNode {
  const { competition, columns, pars, rows } = standings;
  const isNet = rows.some(({ handicap }) => handicap);
  const totals = isNet
    ? [competition === 'stroke' ? 'Net' : TOTALS[competition][0], 'Net to par', 'Handicap']
    : TOTALS[competition];
  const standsOut = (value: number | null, column: number): boolean =>
    competition === 'tour' ? value === POINTS[0] : value !== null && value < pars[column];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table has to be scrolled by keyboard too.
    <div className="scroll-x" tabIndex={0}>
      <table className={styles.standings}>
        <TableHead columns={['Place', 'Name', ...totals, ...columns]} />
        <tbody>
          <Gradually step={ROWS_A_FRAME}>
            {[...rows.entries()].map(([at, row]) => (
              <tr key={at} data-leads={row.place === 1}>
                <td>{formatPlace(row)}</td>
                <th scope="row">
                  {row.name} {row.isBot && <Bot size="0.9em" role="img" aria-label="Bot" />}
                </th>
                <td className={styles.total}>{row.totals[0]}</td>
                <td>{row.totals[1]}</td>
                {isNet && <td>{row.handicap ?? 0}</td>}
                {row.details.map((value, column) => (
                  <td key={columns[column]} className={styles.detail} data-good={standsOut(value, column)}>
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </Gradually>
        </tbody>
      </table>
    </div>
  );
}
