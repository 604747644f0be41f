import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/app/_ui/Button';
import { NumberField, TextField } from '@/app/_ui/fields';
import type { ReviewEditor } from './editor';
import styles from './review.module.css';

export function HoleFields({ review }: { review: ReviewEditor }): ReactNode {
  const { selection, task } = useStore(review.store);
  const holes = useStore(review.edits.store, ({ history }) => history.present);
  return (
    <fieldset className={styles.fields}>
      <legend className="unseen">Hole {selection + 1}</legend>
      <NumberField
        label="Number"
        min={1}
        max={holes.length}
        value={selection + 1}
        onChange={(number) => review.renumber(selection, number - 1)}
      />
      <TextField
        label="Name"
        value={holes[selection].name}
        onChange={(name) => review.update(selection, 'name a hole', (hole) => ({ ...hole, name }), `name ${selection}`)}
      />
      <div className="row">
        {(['tee', 'green'] as const).map((kind) => (
          <Button
            key={kind}
            aria-pressed={task?.kind === kind}
            onClick={() => review.ask(task?.kind === kind ? null : { kind })}
          >
            Move {kind}
          </Button>
        ))}
        <span className="grow" />
        <Button
          icon={Trash2}
          label={`Remove hole ${selection + 1}`}
          aria-disabled={holes.length === 1}
          onClick={() => holes.length > 1 && review.remove(selection)}
        />
      </div>
    </fieldset>
  );
}
