import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { PictureImage } from '@/app/_ui/PictureImage';
import { useCommands } from '@/app/_ui/use-commands';
import { FACES } from '@/lib/core/dice/odds';
import { DIE_FACES } from '@/lib/core/drawing/die';
import styles from './play.module.css';

const Die = ({ face, size = 34 }: { face: number; size?: number | string }): ReactNode => (
  <PictureImage picture={DIE_FACES[face - 1]} alt={`${face}`} style={{ display: 'block', width: size }} />
);

/** Shows dice, which tumble in as they are rolled. */
export const Dice = ({ dice, size }: { dice: readonly number[]; size?: number | string }): ReactNode => (
  <span className={styles.dice}>
    {[...dice.entries()].map(([index, face]) => (
      <span key={index} className={styles.die}>
        <Die face={face} size={size} />
      </span>
    ))}
  </span>
);

interface RolledProps {
  dice?: readonly number[];
  action?: ReactNode;
  children: ReactNode;
}

/** Tells what has just happened, with its dice and what can be done about it. */
export const Rolled = ({ dice = [], action, children }: RolledProps): ReactNode => (
  <div className={`row ${styles.rolled}`}>
    {dice.length > 0 && <Dice dice={dice} size={dice.length > 2 && action ? 26 : undefined} />}
    <span className="grow">{children}</span>
    {action}
  </div>
);

interface FacePickerProps {
  chosen?: number | null;
  /** This is true if the same question stays after a face is picked, so that a quick second tap counts. */
  repeats?: boolean;
  onPick: (face: number) => void;
}

/** Shows six dice to tap. The keys 1 to 6 pick them too. */
export function FacePicker({ chosen, repeats, onPick }: FacePickerProps): ReactNode {
  useCommands({
    'Real dice': FACES.map((face) => ({
      id: `face-${face}`,
      label: `Die shows ${face}`,
      keys: [`${face}`],
      run: () => onPick(face),
    })),
  });
  return (
    <div className={styles.faces}>
      {FACES.map((face) => (
        <Button
          key={face}
          label={`Die shows ${face}`}
          aria-pressed={chosen === undefined ? undefined : chosen === face}
          repeats={repeats}
          onClick={() => onPick(face)}
        >
          <Die face={face} size="100%" />
        </Button>
      ))}
    </div>
  );
}

/** Takes a roll of real dice, one die after the other. */
export function DiceInput({ amount, onRoll }: { amount: number; onRoll: (dice: number[]) => void }): ReactNode {
  const [dice, setDice] = useState<number[]>([]);
  const missing = amount - dice.length;
  const add = (face: number): void => (missing > 1 ? setDice([...dice, face]) : onRoll([...dice, face]));
  const clear = (
    <Button disabled={dice.length === 0} onClick={() => setDice([])}>
      Clear
    </Button>
  );
  return (
    <>
      <FacePicker repeats={missing > 1} onPick={add} />
      {/* It shows from the start, or on a phone the first die would push the faces away from the finger. */}
      {amount > 1 && (
        <Rolled dice={dice} action={clear}>
          {missing} {dice.length > 0 && 'more '}to enter.
        </Rolled>
      )}
    </>
  );
}
