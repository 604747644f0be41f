import { Crosshair, Dices, RotateCcw } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { GameRunner } from '@/app/_play/game-runner';
import { usePlay } from '@/app/_play/play-context';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { type Choice, Select, TextField } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { Section } from '@/app/_ui/ScreenLayout';
import { parseHexName } from '@/lib/core/hex/names';
import { count } from '@/lib/core/words';
import type { Answer } from '@/lib/golf/rules/answers';
import { type Game, needOf } from '@/lib/golf/rules/game';
import { playtestOptionsOf, startPlaytest } from '@/lib/golf/rules/playtest';
import { MOST_FOCUS } from '@/lib/golf/rules/rulebook';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { WIND_CHOICES } from '../wind-choices';
import { type Scene, windOf } from './scene';

const FOCUS_POINTS: Choice<number | null>[] = [
  [null, 'As the rules say'],
  ...Array.from({ length: MOST_FOCUS + 1 }, (_, points): Choice<number> => [points, count(points, 'point')]),
];

interface ToolsProps {
  runner: GameRunner<Game, Answer>;
  scene: Scene;
  /** Only a playtest can have the bots play. */
  watchBots: Command;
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
      <p className="muted">After an edit, P brings you back to this lie, in the same wind.</p>
      <Button icon={Dices} onClick={() => restart(null, false)}>
        Start afresh, with new rolls
      </Button>
    </>
  );
}

function DropField({ runner, isDropping, setDropping }: ToolsProps): ReactNode {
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

export function DesignersTools(props: ToolsProps): ReactNode {
  const { runner, scene, watchBots } = props;
  const { isPlaytest, gameStore } = usePlay();
  const isOnHole = scene.game.hole !== null;
  const wind = isOnHole ? windOf(scene) : null;
  const startOver = (): void => {
    const record = gameStore.game as GolfRecord;
    if (isPlaytest)
      gameStore.start(startPlaytest(record.design, { ...playtestOptionsOf(record), from: 'tee' }, record));
    else replayHole(runner, scene);
  };
  return (
    <Section title="Designer’s tools">
      {!watchBots.disabled && <CommandButton command={watchBots} withText />}
      {wind !== null && (
        <Select
          label="Fix the wind"
          value={wind}
          choices={WIND_CHOICES}
          onChange={(direction) => runner.answer({ kind: 'wind', direction })}
        />
      )}
      {isOnHole && <DropField {...props} />}
      <Button icon={RotateCcw} disabled={!scene.hole} onClick={startOver}>
        Start this hole over
      </Button>
      {isPlaytest && <Conditions scene={scene} />}
    </Section>
  );
}
