import { CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { useWork } from '@/app/_store/use-work';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { type Choice, Select } from '@/app/_ui/fields';
import { TableHead } from '@/app/_ui/figures';
import { notify } from '@/app/_ui/notices';
import { Working } from '@/app/_ui/status';
import { capitalize, count, shortList } from '@/lib/core/words';
import {
  type BalanceGoal,
  describeScoreChanges,
  describeShortfall,
  type Rebalancing,
  ROUNDS,
  withChanges,
} from '@/lib/darts/analysis/rebalance';
import type { Board } from '@/lib/darts/board/board';
import { dartsWorker } from '../darts-worker';
import styles from './board.module.css';
import { useEditor } from './context';
import { useBoardAnalysis } from './use-board-analysis';

const LENGTHS: Choice<number>[] = (
  [
    [5, 'Quick'],
    [ROUNDS.usual, 'Medium'],
    [12, 'Long'],
  ] as const
).map(([rounds, name]) => [rounds, `${name}: about ${rounds} rounds for two`]);

const PICTURE_PX = 300;

const worker = dartsWorker();

const Result = ({ goal: { text, isMet } }: { goal: BalanceGoal }): ReactNode => (
  <td>
    <span className="row">
      {isMet ? <CircleCheck size={16} aria-label="Good" /> : <TriangleAlert size={16} aria-label="Falls short" />}
      {text}
    </span>
  </td>
);

function Comparison({ board, found }: { board: Board; found: Rebalancing }): ReactNode {
  const { changes, before, after } = found;
  const changed = useMemo(() => withChanges(board, changes), [board, changes]);
  const hasChanges = changes.length > 0;
  const shortfall = describeShortfall(found);
  return (
    <>
      {hasChanges && (
        <div className={styles.versus}>
          {[board, changed].map((each) => (
            <figure key={String(each === board)}>
              <figcaption>{each === board ? 'Before' : 'After'}</figcaption>
              <Thumbnail design={each} size={PICTURE_PX} />
            </figure>
          ))}
        </div>
      )}
      <table className={styles.goals}>
        <TableHead columns={hasChanges ? ['Goal', 'Before', 'After'] : ['Goal', 'Now']} />
        <tbody>
          {before.map((goal, index) => (
            <tr key={goal.code}>
              <th scope="row">{goal.name}</th>
              <Result goal={goal} />
              {hasChanges && <Result goal={after[index]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {hasChanges && <p className="muted">{capitalize(shortList(describeScoreChanges(board, changes)))}.</p>}
      {shortfall ? <p className="warning">{shortfall}</p> : !hasChanges && <p>The board meets every goal as it is.</p>}
    </>
  );
}

export function BalanceDialog({ scatterMm, onClose }: { scatterMm: number; onClose: () => void }): ReactNode {
  const { workspace } = useEditor();
  const board = useWork(workspace);
  const [rounds, setRounds] = useState<number>(ROUNDS.usual);
  const live = useBoardAnalysis(worker, board, [scatterMm, rounds], (api) => api.rebalance(board, scatterMm, rounds));
  const found = live && !live.isStale ? live.value : null;
  const apply = ({ changes }: Rebalancing): void => {
    workspace.edit('Balance the board', (each) => withChanges(each, changes));
    notify(`${count(changes.length, 'score')} changed. Undo takes it back.`);
    onClose();
  };
  return (
    <Dialog title="Balance this board" wide onClose={onClose}>
      <Select label="Length of a game" value={rounds} choices={LENGTHS} onChange={setRounds} />
      <div className="stack" aria-live="polite">
        {found ? (
          <Comparison board={board} found={found} />
        ) : (
          <Working text="Trying scores, and playing games with them…" />
        )}
      </div>
      {found && found.changes.length > 0 && (
        <Button look="primary" onClick={() => apply(found)}>
          Use these scores
        </Button>
      )}
    </Dialog>
  );
}
