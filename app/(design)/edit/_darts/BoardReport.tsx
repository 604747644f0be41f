import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { lightAreas } from '@/app/_darts/board-marks';
import { SKILL_CHOICES } from '@/app/_darts/skills';
import { Findings } from '@/app/_ui/Findings';
import { Select } from '@/app/_ui/fields';
import { BarChart, Figures, Legend, MaybeStale } from '@/app/_ui/figures';
import { Section } from '@/app/_ui/WorkScreen';
import type { Shape } from '@/lib/core/drawing/shapes';
import { percent } from '@/lib/core/words';
import { type Balance, type BoardFinding, describeSkill } from '@/lib/darts/analysis/balance';
import type { Board } from '@/lib/darts/board/board';
import { heatOverlay, throwBars } from '@/lib/darts/drawing/overlays';
import { USUAL_SCATTER_MM } from '@/lib/darts/rules/throwing';
import { BALANCE, ODDS, useBoardAnalysis } from './use-board-analysis';

function Games({ balance }: { balance: Balance }): ReactNode {
  return (
    <table style={{ fontSize: 12 }}>
      <thead>
        <tr>
          <th>Players</th>
          <th>Rounds</th>
          <th>Go bust</th>
          <th>Wins by seat, %</th>
        </tr>
      </thead>
      <tbody>
        {balance.games.map(({ players, rounds, busts, wins }) => (
          <tr key={players}>
            <td>{players}</td>
            <td>{rounds.toFixed(1)}</td>
            <td>{percent(busts)}</td>
            <td>{wins.map((share) => Math.round(share * 100)).join(' · ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `onOverlay` is given what the report wants drawn on the board. */
export function BoardReport({
  board,
  onOverlay,
}: {
  board: Board;
  onOverlay: (shapes: readonly Shape[]) => void;
}): ReactNode {
  const [scatterMm, setScatter] = useState(USUAL_SCATTER_MM);
  const [picked, setPicked] = useState<BoardFinding | null>(null);
  const [odds, balance] = [useBoardAnalysis(ODDS, board, scatterMm), useBoardAnalysis(BALANCE, board, scatterMm)];
  const [mapped, map] = [odds?.board, odds?.value];
  const heat = useMemo(() => (mapped && map ? heatOverlay(mapped, map) : null), [mapped, map]);
  const pointedAt = picked && !balance?.isStale && balance?.value.findings.includes(picked) ? picked.areas : null;
  useEffect(
    () => onOverlay([...(heat?.shapes ?? []), ...lightAreas(board, pointedAt ?? [])]),
    [heat, board, pointedAt, onOverlay],
  );
  return (
    <>
      <Select label="Skill of the players" value={scatterMm} choices={SKILL_CHOICES} onChange={setScatter} />
      <MaybeStale isStale={odds?.isStale ?? true}>
        {odds && heat && (
          <>
            <Figures
              items={[
                ['At the center', odds.value.centerMean.toFixed(1)],
                [
                  'At the best aim',
                  <span key="best" data-testid="best-mean">
                    {odds.value.best.mean.toFixed(1)}
                  </span>,
                ],
              ]}
            />
            <Legend title="Mean score of a throw aimed there. The cross is the best aim." entries={heat.legend} />
            <BarChart title="Scores of a throw at the best aim" bars={throwBars(odds.value)} />
          </>
        )}
      </MaybeStale>
      <Section title="Whole games">
        <MaybeStale isStale={balance?.isStale ?? true}>
          {balance && (
            <>
              <Findings
                items={balance.value.findings}
                none="The dice have no complaint about this board."
                onPick={setPicked}
              />
              <Games balance={balance.value} />
              <p className="muted">{describeSkill(balance.value)}</p>
            </>
          )}
        </MaybeStale>
      </Section>
    </>
  );
}
