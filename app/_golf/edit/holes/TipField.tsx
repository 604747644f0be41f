import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextField } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { type Hole, isPlayable, LONGEST_TIP } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { pageOfOwner } from '@/lib/golf/course/pages';
import { updateHole } from '@/lib/golf/edit/holes';
import { analysisWorker } from '../../analysis-worker';
import { useTip } from '../../use-tip';
import { useEditor } from '../context';

function TipControls({ placed }: { placed: CourseHole }): ReactNode {
  const editor = useEditor();
  const { hole, holeIndex, number } = placed;
  const words = useTip(placed, 'standard');
  const write = (fields: Pick<Hole, 'tip' | 'coachTip'>, mergeKey?: string): void =>
    editor.editSheet('Change the tip', (sheet) => updateHole(sheet, holeIndex, fields), mergeKey);
  const ask = async (): Promise<void> => {
    const coachTip = await analysisWorker().callOnce((api) => api.tipFor(placed));
    // Another hole may have taken this one's place meanwhile.
    if (pageOfOwner(editor.sheet, holeIndex) === placed.sheet) write({ tip: undefined, coachTip });
  };
  return (
    <div className="stack">
      <TextField
        label={`Tip for hole ${number}`}
        hideLabel
        lines={3}
        longest={LONGEST_TIP}
        placeholder={words === null ? 'The coach is thinking…' : 'A sentence or two, printed with the hole'}
        value={words || (hole.tip ?? '')}
        onChange={(tip) => write({ tip, coachTip: undefined }, `tip ${holeIndex}`)}
      />
      {hole.coachTip && !hole.tip && (
        <p className="muted">
          The coach keeps this tip true as you edit. If you change its words, it becomes your own.
        </p>
      )}
      <JobButton icon={Lightbulb} disabled={!isPlayable(hole)} run={ask}>
        Let the coach write it
      </JobButton>
    </div>
  );
}

/** While the field is folded away, no worker renews the tip after each stroke of the brush. */
export function TipField({ placed }: { placed: CourseHole }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{placed.hole.tip || placed.hole.coachTip ? 'Tip' : 'Add a tip'}</summary>
      {isOpen && <TipControls placed={placed} />}
    </details>
  );
}
