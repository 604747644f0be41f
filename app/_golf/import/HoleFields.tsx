import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/app/_ui/Button';
import { NumberField, TextField } from '@/app/_ui/fields';
import type { Review } from './review';
import styles from './review.module.css';

/** What can be done to the hole that is selected. */
export function HoleFields({ review }: { review: Review }): ReactNode {
  const { history, selected, task } = useStore(review.store);
  const holes = history.present;
  return (
    <fieldset className={styles.fields}>
      <legend className="unseen">Hole {selected + 1}</legend>
      <NumberField
        label="Number"
        min={1}
        max={holes.length}
        value={selected + 1}
        onChange={(number) => review.renumber(selected, number - 1)}
      />
      <TextField
        label="Name"
        value={holes[selected].name}
        onChange={(name) => review.update(selected, 'name a hole', (hole) => ({ ...hole, name }), `name ${selected}`)}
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
          label={`Remove hole ${selected + 1}`}
          aria-disabled={holes.length === 1}
          onClick={() => holes.length > 1 && review.remove(selected)}
        />
      </div>
    </fieldset>
  );
}
