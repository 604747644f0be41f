import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Controls, MainAction } from './Prompt';
import styles from './play.module.css';
import { usePlay } from './play-context';

/** Offers the ways to go on once a game is over. The children are further ones. */
export function PlayOn({ players, children }: { players: number; children?: ReactNode }): ReactNode {
  const { isPlaytest, again, rematch, handIn } = usePlay();
  if (handIn) return <Controls>{handIn}</Controls>;
  return (
    <Controls>
      <div className={`row ${styles.even}`}>
        {children}
        {!isPlaytest && <Button onClick={again}>New game</Button>}
      </div>
      <MainAction label={isPlaytest || players === 1 ? 'Play again' : 'Rematch'} run={rematch ?? again} />
    </Controls>
  );
}
