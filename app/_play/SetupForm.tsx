import { Dices, History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayHistory } from '@/app/_store/play-history';
import { Button } from '@/app/_ui/Button';
import { bindFields, type Choice, Select, TextField } from '@/app/_ui/fields';
import { Alert } from '@/app/_ui/status';
import type { DiceSource } from '@/lib/core/file/saved-game';
import { recordsOn } from '@/lib/core/results';
import type { SavedGame } from '@/lib/work/saved-game';
import { type Design, sportOf } from '@/lib/work/sports';
import { BestRounds } from './BestRounds';
import { downloadGame } from './game-file';
import { ForgetButton } from './KnownPeople';
import styles from './play.module.css';
import { usePlay } from './play-context';

export interface SetupProps<Game extends SavedGame> {
  design: Game['design'];
  /** The form starts from the choices of this game. */
  previous: Game | null;
  history: PlayHistory;
  onStart: (game: Game) => void;
}

interface SetupFormProps {
  design: Design;
  history: PlayHistory;
  title: string;
  refusal: string | null;
  onStart: () => void;
  children: ReactNode;
}

export function SetupForm({ design, history, title, refusal, onStart, children }: SetupFormProps): ReactNode {
  const { gameStore, showPastGames } = usePlay();
  const { unreadable } = gameStore.store.getState();
  const results = history.get(gameStore.place.id)?.results ?? [];
  // It is no form, as Enter in a name would then start the game.
  return (
    <main className={styles.setup}>
      <div className={`stack ${styles.form}`}>
        <h2>{title}</h2>
        {unreadable && (
          <div className="row wrap warning" role="alert">
            <span className="grow">The game that was going on here cannot be opened. {unreadable.reason}</span>
            <Button onClick={() => downloadGame(unreadable.text)}>Save the game</Button>
          </div>
        )}
        {children}
        {results.length > 0 && <BestRounds rounds={recordsOn(results, sportOf(design).playKeyOf(design))} />}
        <div className="row wrap">
          <Button icon={History} look="quiet" onClick={showPastGames}>
            Past games
          </Button>
          <ForgetButton history={history} />
        </div>
        <div className={`stack ${styles.start}`}>
          {refusal && <Alert>{refusal}</Alert>}
          <Button look="primary" icon={Dices} className={styles.wide} disabled={refusal !== null} onClick={onStart}>
            Start the game
          </Button>
        </div>
      </div>
    </main>
  );
}

interface DiceProps {
  dice: DiceSource;
  onChange: (dice: DiceSource) => void;
}

/** Each sport has its own words for dice on screen and for real ones. */
export function DiceField({
  onScreen,
  real,
  dice,
  onChange,
}: DiceProps & { onScreen: string; real: string }): ReactNode {
  const choices = [onScreen, real].map((label): Choice<boolean> => [label === real, label]);
  return <Select label="Dice" choices={choices} {...bindFields(dice, onChange)('real')} />;
}

export const SeedField = ({ dice, onChange }: DiceProps): ReactNode => (
  <TextField
    label="Seed, for the same dice again"
    placeholder="Optional"
    isVerbatim
    {...bindFields(dice, onChange)('seed')}
  />
);
