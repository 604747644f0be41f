/** In a playtest, bots play the hole many times at once, so that the designer sees where the balls go. */
import { type ReactNode, useMemo } from 'react';
import { createStore } from 'zustand';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { Controls, MainAction, Prompt } from '@/app/_play/Prompt';
import { SeatDot } from '@/app/_play/SeatDot';
import { useProgress } from '@/app/_play/use-progress';
import { Button } from '@/app/_ui/Button';
import { TableHead } from '@/app/_ui/figures';
import { serialNumberOf } from '@/lib/core/cache';
import { hexName } from '@/lib/core/hex/names';
import { mean } from '@/lib/core/numbers';
import { capitalize } from '@/lib/core/words';
import { BALLS_EACH, type TrialBall, type TrialShot } from '@/lib/golf/analysis/bots/trial';
import { BOT_NAMES } from '@/lib/golf/rules/setup';
import type { Scene } from './scene';
import { BOT_SEATS, drawTrial } from './trial-pictures';

export const TRIAL_BALLS = BALLS_EACH * BOT_NAMES.length;

/** This holds the seed of the trial, or null if none is watched. It outlasts a visit to the editor, so an edit is tried at once. */
export const trialSeed = createStore<number | null>(() => null);

export const startTrial = (): void => trialSeed.setState(Math.random(), true);
export const endTrial = (): void => trialSeed.setState(null, true);

const STROKE_MS = 800;

export function TrialBalls({ balls }: { balls: readonly TrialBall[] }): ReactNode {
  const strokes = Math.max(...balls.map(({ shots }) => shots.length));
  const progress = useProgress(String(serialNumberOf(balls)), strokes * STROKE_MS, true);
  return <ShapesNode shapes={useMemo(() => drawTrial(balls, progress * strokes), [balls, progress, strokes])} />;
}

const TROUBLES: Record<string, (shot: TrialShot) => boolean> = {
  'In water': ({ ending }) => ending === 'water',
  'Out of bounds': ({ ending }) => ending === 'out',
  'From sand': ({ lie }) => lie === 'sand',
  'From trees': ({ lie }) => lie === 'trees',
  'From rough': ({ lie }) => lie === 'rough',
};

function TrialTable({ balls }: { balls: readonly TrialBall[] }): ReactNode {
  const byBot = BOT_NAMES.map((bot) => balls.filter((ball) => ball.bot === bot));
  const scores = byBot.map((own) => own.map(({ score }) => score));
  const rows: [string, (string | number)[]][] = [
    ['Mean score', scores.map((own) => mean(own).toFixed(1))],
    ['Scores', scores.map((own) => `${Math.min(...own)} to ${Math.max(...own)}`)],
    ...Object.entries(TROUBLES).map(([name, isIn]): [string, number[]] => [
      name,
      byBot.map((own) => own.filter(({ shots }) => shots.some(isIn)).length),
    ]),
  ];
  return (
    <table>
      <TableHead columns={['Balls', ...BOT_NAMES.map(capitalize)]} />
      <tbody>
        {rows
          .filter(([, cells]) => cells.some(Boolean))
          .map(([name, cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {BOT_NAMES.map((bot, index) => (
                <td key={bot}>{cells[index]}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function TrialPrompt({ scene: { shot }, balls }: { scene: Scene; balls?: readonly TrialBall[] }): ReactNode {
  return (
    <Prompt title={`${TRIAL_BALLS} balls from ${shot ? hexName(shot.setup.from) : 'the tee'}`}>
      <p>
        <SeatDot seat={BOT_SEATS.best} /> The best bot and <SeatDot seat={BOT_SEATS.casual} /> the casual one play{' '}
        {BALLS_EACH} balls each. A cross marks a lost ball.
      </p>
      <Controls>
        <div className="row">
          <Button keys="b" onClick={startTrial}>
            Once more
          </Button>
          <MainAction label="Back to my ball" run={endTrial} />
        </div>
      </Controls>
      {balls ? <TrialTable balls={balls} /> : <p className="muted">The bots are playing…</p>}
    </Prompt>
  );
}
