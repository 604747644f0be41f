import { Crosshair, RotateCcw } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select, TextField } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { remember } from '@/app/_ui/preferences';
import { DIRECTIONS, type Direction } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS, parseHexName } from '@/lib/core/hex/names';
import { capitalize } from '@/lib/core/words';
import type { Answer } from '@/lib/golf/rules/answers';
import { type Game, needOf } from '@/lib/golf/rules/game';
import type { GameTable } from '../game-table';
import { type FocusStop, focusStop } from './autoplay';
import { type Scene, windOf } from './scene';

const WINDS = DIRECTIONS.map((wind): Choice<Direction> => [wind, capitalize(DIRECTION_WORDS[wind])]);
const STOPS: Choice<FocusStop>[] = [
  ['always', 'After every roll'],
  ['setbacks', 'Only after a setback'],
  ['never', 'Never'],
];

interface OptionsProps {
  table: GameTable<Game, Answer>;
  scene: Scene;
  isOpen: boolean;
  isDropping: boolean;
  setDropping: (isDropping: boolean) => void;
}

/** Back to the tee of the hole on screen, with the same wind. */
export function replayHole(table: GameTable<Game, Answer>, { game, isBetweenHoles }: Scene): void {
  const before = game.played.length - Number(isBetweenHoles);
  table.rewindTo(
    table.store.getState().states.findIndex((state) => state.played.length === before && needOf(state).kind === 'tee'),
  );
}

export function TableOptions({ table, scene, isOpen, isDropping, setDropping }: OptionsProps): ReactNode {
  const [typed, setTyped] = useState('');
  const stop = useStore(focusStop);
  const isOnHole = scene.game.hole !== null;
  const wind = isOnHole ? windOf(scene) : null;
  const setStop = (value: FocusStop): void => {
    focusStop.setState(value, true);
    remember('focus-stop', value);
    table.schedule();
  };
  const drop = (event: FormEvent): void => {
    event.preventDefault();
    const hex = parseHexName(typed);
    if (typed.trim() === '') setDropping(!isDropping);
    else if (hex === null) notify('Name a hex by its column and row, such as C12.');
    else table.answer({ kind: 'drop', hex });
    setTyped('');
  };
  return (
    <details open={isOpen}>
      <summary>Options and designer’s tools</summary>
      <div className="stack">
        <div className="pair">
          <Select label="Pause to offer focus" value={stop} choices={STOPS} onChange={setStop} />
          {wind !== null && (
            <Select
              label="Fix the wind"
              value={wind}
              choices={WINDS}
              onChange={(direction) => table.answer({ kind: 'wind', direction })}
            />
          )}
        </div>
        {isOnHole && (
          <form className="pair" onSubmit={drop}>
            <TextField
              label="Hex to drop the ball on"
              hideLabel
              placeholder="Hex, or click one"
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" icon={Crosshair} aria-pressed={isDropping}>
              Drop a ball
            </Button>
          </form>
        )}
        <Button icon={RotateCcw} onClick={() => replayHole(table, scene)}>
          Start this hole over
        </Button>
      </div>
    </details>
  );
}
