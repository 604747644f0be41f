import { Scale } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useWork } from '@/app/_store/use-work';
import { Button } from '@/app/_ui/Button';
import { Findings } from '@/app/_ui/Findings';
import { Select } from '@/app/_ui/fields';
import { BarChart, Figures, Legend, MaybeStale, TableHead } from '@/app/_ui/figures';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Shape } from '@/lib/core/drawing/shapes';
import { percent } from '@/lib/core/words';
import { type Balance, describeSkill } from '@/lib/darts/analysis/balance';
import { throwBars } from '@/lib/darts/drawing/overlays';
import { USUAL_SCATTER_MM } from '@/lib/darts/rules/throwing';
import { dartsWorker } from '../darts-worker';
import { SKILL_CHOICES } from '../skills';
import { BalanceDialog } from './BalanceDialog';
import { useEditor } from './context';
import { useBoardAnalysis } from './use-board-analysis';

// The heat map has a worker of its own, so that it never waits for a simulation.
const [oddsWorker, balanceWorker] = [dartsWorker(), dartsWorker()];

function Games({ balance }: { balance: Balance }): ReactNode {
  return (
    <table style={{ fontSize: 12 }}>
      <TableHead columns={['Players', 'Rounds', 'Go bust', 'Wins by seat, %']} />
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

/** `onOverlay` is given the heat map, to draw on the board. */
export function BoardReport({ onOverlay }: { onOverlay: (shapes: readonly Shape[]) => void }): ReactNode {
  const editor = useEditor();
  const board = useWork(editor.workspace);
  const [scatterMm, setScatter] = useState(USUAL_SCATTER_MM);
  const [isBalancing, setBalancing] = useState(false);
  const map = useBoardAnalysis(oddsWorker, board, [scatterMm], (api) => api.heatMapOf(board, scatterMm));
  const balance = useBoardAnalysis(balanceWorker, board, [scatterMm], (api) => api.balanceOf(board, scatterMm));
  const { odds, heat } = map?.value ?? {};
  useEffect(() => onOverlay(heat?.shapes ?? []), [heat, onOverlay]);
  return (
    <>
      <Select label="Skill of the players" value={scatterMm} choices={SKILL_CHOICES} onChange={setScatter} />
      <Button icon={Scale} onClick={() => setBalancing(true)}>
        Balance this board
      </Button>
      {isBalancing && <BalanceDialog scatterMm={scatterMm} onClose={() => setBalancing(false)} />}
      <MaybeStale isStale={map?.isStale ?? true}>
        {odds && heat && (
          <>
            <Figures
              items={[
                ['At the center', odds.centerMean.toFixed(1)],
                [
                  'At the best aim',
                  <span key="best" data-testid="best-mean">
                    {odds.best.mean.toFixed(1)}
                  </span>,
                ],
              ]}
            />
            <Legend title="Mean score of a throw aimed there. The cross is the best aim." entries={heat.legend} />
            <BarChart title="Scores of a throw at the best aim" bars={throwBars(odds)} />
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
                onPick={(finding) => !balance.isStale && editor.set({ finding })}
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
