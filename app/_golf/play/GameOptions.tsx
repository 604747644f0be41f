import { Crosshair, Dices, RotateCcw } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { GameRunner } from '@/app/_play/game-runner';
import { usePlay } from '@/app/_play/play-context';
import { Button } from '@/app/_ui/Button';
import { Folded } from '@/app/_ui/Folded';
import { type Choice, Select, TextField, Toggle } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { remember } from '@/app/_ui/preferences';
import { parseHexName } from '@/lib/core/hex/names';
import { count } from '@/lib/core/words';
import type { Answer } from '@/lib/golf/rules/answers';
import { type Game, needOf } from '@/lib/golf/rules/game';
import { playtestOptionsOf, startPlaytest } from '@/lib/golf/rules/playtest';
import { MOST_FOCUS } from '@/lib/golf/rules/rulebook';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { WIND_CHOICES } from '../wind-choices';
import { type FocusStop, focusStop } from './autoplay';
import { showsAsDrawn } from './GolfCanvas';
import { type Scene, windOf } from './scene';

const STOPS: Choice<FocusStop>[] = [
  ['always', 'After every roll'],
  ['setbacks', 'Only after a setback'],
  ['never', 'Never'],
];
const FOCUS_POINTS: Choice<number | null>[] = [
  [null, 'As the rules say'],
  ...Array.from({ length: MOST_FOCUS + 1 }, (_, points): Choice<number> => [points, count(points, 'point')]),
];

interface OptionsProps {
  runner: GameRunner<Game, Answer>;
  scene: Scene;
  isDropping: boolean;
  setDropping: (isDropping: boolean) => void;
}

/** Goes back to the tee of the hole on screen, and keeps the wind that blows there now. */
function replayHole(runner: GameRunner<Game, Answer>, { game, isBetweenHoles }: Scene): void {
  const before = game.played.length - Number(isBetweenHoles);
  const tee = runner.store
    .getState()
    .states.findIndex((state) => state.played.length === before && needOf(state).kind === 'tee');
  const later = runner.answers.slice(tee);
  const fixedWind = later.filter(({ kind }) => kind === 'wind').slice(-1);
  if (tee < 0 || later.length === fixedWind.length) return;
  runner.rewrite(tee, fixedWind, true);
  notify('The game as it was is kept under Past games.');
}

/** A playtest starts over under the same conditions, until the designer asks for others. */
function Conditions({ scene: { game, venue } }: { scene: Scene }): ReactNode {
  const { gameStore } = usePlay();
  const [points, setPoints] = useState(game.setup.focusPerHole);
  const restart = (focusPerHole: number | null, keepsOthers: boolean): void => {
    const record = gameStore.game as GolfRecord;
    gameStore.start(
      startPlaytest(record.design, { ...playtestOptionsOf(record), focusPerHole }, keepsOthers ? record : null),
    );
  };
  return (
    <>
      {venue.number !== null && (
        <div className="pair" style={{ alignItems: 'end' }}>
          <Select label="Focus to try" value={points} choices={FOCUS_POINTS} onChange={setPoints} />
          <Button disabled={points === game.setup.focusPerHole} onClick={() => restart(points, true)}>
            Start with it
          </Button>
        </div>
      )}
      <p className="muted">The wind, the focus and the drop stay when you play again, also after an edit.</p>
      <Button icon={Dices} onClick={() => restart(null, false)}>
        Start afresh, with new rolls
      </Button>
    </>
  );
}

function DropField({ runner, isDropping, setDropping }: OptionsProps): ReactNode {
  const [typed, setTyped] = useState('');
  const drop = (event: FormEvent): void => {
    event.preventDefault();
    const hex = parseHexName(typed);
    setDropping(typed.trim() === '' && !isDropping);
    if (hex !== null) runner.answer({ kind: 'drop', hex });
    else if (typed.trim() !== '') notify('Name a hex by its column and row, such as C12.');
    setTyped('');
  };
  return (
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
  );
}

export function GameOptions(props: OptionsProps): ReactNode {
  const { runner, scene } = props;
  const { isPlaytest, again } = usePlay();
  const isOnHole = scene.game.hole !== null;
  const wind = isOnHole ? windOf(scene) : null;
  const setStop = (value: FocusStop): void => {
    focusStop.setState(value, true);
    remember('focus-stop', value);
    runner.retry();
  };
  return (
    <Folded title="Options and designer’s tools" isInUse={isPlaytest}>
      <div className="pair">
        <Select label="Pause to offer focus" value={useStore(focusStop)} choices={STOPS} onChange={setStop} />
        {wind !== null && (
          <Select
            label="Fix the wind"
            value={wind}
            choices={WIND_CHOICES}
            onChange={(direction) => runner.answer({ kind: 'wind', direction })}
          />
        )}
      </div>
      <Toggle
        label="Show the other holes’ fairways, which play as rough"
        value={useStore(showsAsDrawn)}
        onChange={(isOn) => showsAsDrawn.setState(isOn, true)}
      />
      {isOnHole && <DropField {...props} />}
      <Button icon={RotateCcw} disabled={!scene.hole} onClick={isPlaytest ? again : () => replayHole(runner, scene)}>
        Start this hole over
      </Button>
      {isPlaytest && <Conditions scene={scene} />}
    </Folded>
  );
}
