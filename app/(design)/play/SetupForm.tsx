import { Dices } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { Alert } from '@/app/_ui/status';
import type { DiceSource } from '@/lib/core/file/saved-game';
import styles from './play.module.css';

export function SetupForm({
  title,
  refusal,
  onStart,
  children,
}: {
  title: string;
  refusal: string | null;
  onStart: () => void;
  children: ReactNode;
}): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onStart();
  };
  return (
    <main className={styles.setup}>
      <form className={`stack ${styles.form}`} onSubmit={submit}>
        <div className="row">
          <h2 className="grow">{title}</h2>
          <Button type="submit" look="primary" icon={Dices} disabled={refusal !== null}>
            Start the game
          </Button>
        </div>
        {refusal && <Alert>{refusal}</Alert>}
        {children}
      </form>
    </main>
  );
}

export const SeedField = ({
  dice,
  onChange,
}: {
  dice: DiceSource;
  onChange: (dice: DiceSource) => void;
}): ReactNode => (
  <TextField
    label="Seed, for the same dice again"
    placeholder="Optional"
    value={dice.seed}
    onChange={(seed) => onChange({ ...dice, seed })}
  />
);
