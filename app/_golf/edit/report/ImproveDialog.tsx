import { RefreshCw, Square } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { type Choice, Select } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { Alert, Working } from '@/app/_ui/status';
import type { Measures } from '@/lib/golf/coach/coaching';
import type { GoalName } from '@/lib/golf/coach/improve/goals';
import type { Proposal } from '@/lib/golf/coach/improve/search';
import { whyNoSecondWay } from '@/lib/golf/coach/room';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { useEditor, useSheet } from '../context';
import { Locks } from './Locks';
import { Offer } from './Offer';
import styles from './report.module.css';
import { useAnalysisCache } from './use-analysis-cache';
import { useOffers } from './use-offers';

const GOALS: Choice<GoalName>[] = [
  ['choice', 'More choice'],
  ['harder', 'Harder'],
  ['easier', 'Easier'],
  ['fairer', 'Fairer in every wind'],
  ['par', 'Play to a given par'],
];

/** A hole's ground leaves no room for more of a change than this. */
const parsNear = (par: number): Choice<number>[] =>
  [-2, -1, 0, 1, 2].filter((by) => par + by >= 2 || by === 0).map((by) => [par + by, String(par + by)]);

function outcome(offers: number, share: number): string {
  if (offers > 0) return 'Nothing changes until you apply one.';
  return share < 1
    ? 'Stopped.'
    : 'Nothing that fits in the hole’s own ground helps. Try another goal, or give the hole more room.';
}

interface ImproveDialogProps {
  hole: CourseHole;
  /** This is null while the hole is being solved again. */
  now: Measures | null;
  firstGoal: GoalName;
  onClose: () => void;
}

export function ImproveDialog({ hole, now, firstGoal, onClose }: ImproveDialogProps): ReactNode {
  const editor = useEditor();
  const { difficulty } = useAnalysisCache().store.getState();
  const { holeIndex, rules, number } = hole;
  const sheet = useSheet();
  const [name, setName] = useState(firstGoal);
  const [wantedPar, setWantedPar] = useState(hole.hole.par);
  const [round, setRound] = useState(1);
  const takesPar = name === 'par' || name === 'choice';
  const par = takesPar ? wantedPar : hole.hole.par;
  const request = useMemo(
    () => ({
      hole: { sheet, holeIndex, rules },
      search: { goal: { name, par }, difficulty, seed: `${round}/${number}` },
    }),
    [sheet, holeIndex, rules, name, par, difficulty, round, number],
  );
  const { offers, isOver, share, failure, stop } = useOffers(request, now === null);
  const hasNoChoice = name === 'choice' && par > 3 && isOver && share === 1 && offers.every(({ lack }) => lack);
  const noRoom = hasNoChoice ? whyNoSecondWay(hole) : null;
  const apply = (proposal: Proposal): void => {
    editor.editSheet('Improve the hole', () => proposal.sheet);
    notify(`Hole ${number} is changed. Undo takes it back.`);
    onClose();
  };
  return (
    <Dialog title={`Improve hole ${number}`} wide onClose={onClose}>
      <div className={styles.goal}>
        <Select label="Goal" value={name} choices={GOALS} onChange={setName} />
        {takesPar && <Select label="Par" value={par} choices={parsNear(hole.hole.par)} onChange={setWantedPar} />}
        <div className={`row ${styles.search}`} aria-live="polite">
          {isOver ? (
            <p className="grow muted">{outcome(offers.length, share)}</p>
          ) : (
            <Working text="Trying ideas…" share={share} />
          )}
          <Button icon={isOver ? RefreshCw : Square} onClick={isOver ? () => setRound(round + 1) : stop}>
            {isOver ? 'Look again' : 'Stop'}
          </Button>
        </div>
      </div>
      <Locks hole={hole} />
      {noRoom && <p role="status">{noRoom}</p>}
      {failure && <Alert>{failure}</Alert>}
      <ul className={styles.offers} aria-label="Proposals">
        {now &&
          offers.map((proposal) => (
            <Offer key={proposal.lead} hole={hole} now={now} proposal={proposal} onApply={() => apply(proposal)} />
          ))}
      </ul>
    </Dialog>
  );
}
