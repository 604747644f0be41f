import type { ReactNode } from 'react';
import { TableHead } from '@/app/_ui/figures';
import { Section } from '@/app/_ui/ScreenLayout';
import { hexName } from '@/lib/core/hex/names';
import { capitalize, count, percent } from '@/lib/core/words';
import { birdieChance, type Choice, disasterChance, goalOf } from '@/lib/golf/coach/choice';
import type { Coaching } from '@/lib/golf/coach/coaching';
import { areTwoWays, windNamesFavoring } from '@/lib/golf/coach/two-ways';
import { hazardName, planByWind, riskWords, signed, strokes, thinkingWords } from '@/lib/golf/coach/verdict';
import { useEditor } from '../context';
import styles from './report.module.css';

const Ways = ({ choice, par }: { choice: Choice; par: number }): ReactNode => (
  <>
    <table className={styles.figures}>
      <TableHead columns={['Way', 'Better in', 'Mean', 'Birdie', `Disaster (${par + 2}+)`]} />
      <tbody>
        {choice.ways.map((way) => (
          <tr key={way.name}>
            <th scope="row">
              {capitalize(way.name)}, by {hexName(goalOf(way))}
            </th>
            <td>{windNamesFavoring(way).join(' ') || 'none'}</td>
            <td>{strokes(way.mean)}</td>
            <td>{percent(birdieChance(way, par))}</td>
            <td>{percent(disasterChance(way, par))}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p className="muted">{riskWords(choice, par)}</p>
  </>
);

/** Lists the price tags, for a screen reader or a small screen. */
function Prices({ coaching: { hazards, unpriced, hazardCost } }: { coaching: Coaching }): ReactNode {
  const editor = useEditor();
  return (
    <details>
      <summary>What each hazard costs</summary>
      <table className={styles.figures}>
        <tbody>
          {hazards.map((hazard) => (
            <tr key={hazard.hexes[0]}>
              <th scope="row">
                <button type="button" className={styles.place} onClick={() => editor.pointAt(hazard.hexes)}>
                  {capitalize(hazardName(hazard))}
                </button>
              </th>
              <td>{signed(hazard.cost)}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">All on the sheet together</th>
            <td>
              <strong>{signed(hazardCost)}</strong>
            </td>
          </tr>
        </tbody>
      </table>
      {unpriced > 0 && <p className="muted">Not priced: {count(unpriced, 'hazard')} farther from play.</p>}
    </details>
  );
}

export function Strategy({ coaching, par }: { coaching: Coaching; par: number }): ReactNode {
  const { choice } = coaching;
  return (
    <Section title="How to play it">
      {choice && areTwoWays(choice.strength) && <Ways choice={choice} par={par} />}
      <p className="muted">
        {planByWind(coaching)} {thinkingWords(coaching)}
      </p>
      {coaching.hazards.length > 0 && <Prices coaching={coaching} />}
    </Section>
  );
}
