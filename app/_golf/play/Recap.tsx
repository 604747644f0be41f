/** These parts tell what has just happened, above the next question. */
import type { ReactNode } from 'react';
import { Rolled } from '@/app/_play/Dice';
import styles from '@/app/_play/play.module.css';
import { SeatDot } from '@/app/_play/SeatDot';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { sentences } from '@/lib/core/language/catalog';
import { count } from '@/lib/core/words';
import { describeHoleResult, describeOutcome, describeScore } from '@/lib/golf/rules/commentary';
import { movesOf } from '@/lib/golf/rules/forecast';
import type { HolePlay, PlayedShot } from '@/lib/golf/rules/hole';
import { describeEvent, describeTapIn, isTapIn, keptRolls } from '@/lib/golf/rules/narration';
import type { RollEvent } from '@/lib/golf/rules/shot';
import { isOver, recentShots, type Scene } from './scene';
import { describeStop } from './words';

export function Reroll({ focus, run }: { focus: number; run: () => void }): ReactNode {
  useCommands({ Focus: [{ id: 'reroll', label: 'Roll again, for a focus point', keys: ['r'], run }] });
  return (
    <Button className={styles.reroll} onClick={run}>
      Roll again <small>{focus} focus left</small>
    </Button>
  );
}

export const FocusHint = ({ scene: { game } }: { scene: Scene }): ReactNode => (
  <p className="muted">
    A point of focus buys a new roll for a distance or a check.{' '}
    {game.setup.focusPerHole === null
      ? 'Your points have to last the whole round.'
      : `Each hole brings ${count(game.setup.focusPerHole, 'point')}.`}
  </p>
);

/** These rolls come by themselves once the ball is in the air, too fast to be read one by one. */
const isAfterTheAim = ({ purpose }: RollEvent): boolean => ['tree', 'cup', 'wind', 'hill'].includes(purpose);

/** Describes the rolls that led to the aim or, once the ball has moved, those that came after it, and how the shot ended. */
function recap(hole: HolePlay, played: PlayedShot, isDone: boolean): string {
  const { shot } = played;
  const rolls = keptRolls(shot);
  const hasMoved = movesOf(shot).length > 0 || rolls.some(isAfterTheAim);
  const told = hasMoved ? rolls.filter(isAfterTheAim) : rolls.slice(-1);
  return sentences(
    isTapIn(shot) && describeTapIn(shot),
    ...told.map((event) => describeEvent(shot, event)),
    isDone && shot.ending === 'rest' && describeStop(shot),
    isDone && (describeOutcome(hole, played) ?? ''),
  );
}

const nameBefore = ({ game: { setup } }: Scene, { player }: PlayedShot): string =>
  setup.players.length > 1 ? `${setup.players[player].name}: ` : '';

/** Tells the shot under way or, until it has begun, the last one. */
export function LatestShot({ scene, action }: { scene: Scene; action?: ReactNode }): ReactNode {
  const { hole, shot, latest } = scene;
  if (!hole || !latest) return null;
  const isDone = latest.shot !== shot;
  return (
    <Rolled action={action}>
      {isDone && nameBefore(scene, latest)}
      {recap(hole, latest, isDone) || 'The ball is on its way.'}
    </Rolled>
  );
}

/** However much has gone by itself since, the last shot that a person aimed stays on screen. */
export function EarlierShots({ scene }: { scene: Scene }): ReactNode {
  const { hole, latest } = scene;
  return (
    hole &&
    recentShots(scene)
      .filter((played) => played !== latest)
      .map((played) => (
        <p key={`${played.player} ${played.strokesBefore}`} className="muted">
          {nameBefore(scene, played)}
          {recap(hole, played, true)}
        </p>
      ))
  );
}

/** Says whose stroke a replay shows, and all that has happened in it so far. */
export function ReplayCaption({ scene: { game, hole, shot, latest } }: { scene: Scene }): ReactNode {
  if (!hole || !latest) return null;
  const { club } = latest.shot;
  return (
    <Rolled>
      <strong>
        <SeatDot seat={latest.player} /> {game.setup.players[latest.player].name}, stroke {latest.strokesBefore + 1}
        {club && `, with the ${club}`}.
      </strong>{' '}
      {recap(hole, latest, latest.shot !== shot)}
    </Rolled>
  );
}

/** With more balls than this, the scorecard says it better. */
const MOST_SCORES = 8;

export function HoleScores({ scene, hole }: { scene: Scene; hole: HolePlay }): ReactNode {
  const { game } = scene;
  const holeResult = describeHoleResult(game);
  const isListed = hole.venue.number !== null && hole.balls.length <= MOST_SCORES;
  return (
    <>
      {holeResult && <strong data-testid="verdict">{holeResult}</strong>}
      {isListed && (
        <ul className={styles.scores}>
          {isOver(scene) && game.played.length > 1 && <li>On the last hole:</li>}
          {hole.balls.map((ball) => (
            <li key={ball.players[0]}>
              <SeatDot seat={ball.players[0]} /> {describeScore(game.setup, hole, ball)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
