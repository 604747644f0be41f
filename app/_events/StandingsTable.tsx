import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlace, type Placed } from '@/lib/golf/events/leaderboard';
import styles from './standings.module.css';

interface StandingsLine extends Partial<Placed> {
  readonly name: string;
  readonly isBot?: boolean;
  readonly totals: readonly (string | number)[];
  /** Hole by hole, or event by event. One that `isGood` stands out. */
  readonly details: readonly { readonly text: string | number; readonly isGood?: boolean }[];
}

interface StandingsProps {
  totals: readonly string[];
  details: readonly (string | number)[];
  lines: readonly StandingsLine[];
}

/** The totals come first, so that a phone shows them without scrolling. */
export function StandingsTable({ totals, details, lines }: StandingsProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table has to be scrolled by keyboard too.
    <div className="scroll-x" tabIndex={0}>
      <table className={styles.standings}>
        <thead>
          <tr>
            {['Place', 'Name', ...totals, ...details].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.name} data-leads={line.place === 1}>
              <td>{formatPlace(line)}</td>
              <th scope="row">
                {line.name} {line.isBot && <Bot size="0.9em" role="img" aria-label="Bot" />}
              </th>
              {totals.map((heading, column) => (
                <td key={heading} className={column === 0 ? styles.total : undefined}>
                  {line.totals[column]}
                </td>
              ))}
              {details.map((heading, column) => (
                <td key={heading} className={styles.detail} data-good={line.details[column].isGood}>
                  {line.details[column].text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
