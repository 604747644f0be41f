/** These parts tell what has just happened, above the next question. */
import type { ReactNode } from 'react';
import { Rolled } from '@/app/_play/Dice';
import styles from '@/app/_play/play.module.css';
import { Button } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import { count } from '@/lib/core/words';
import { describeHoleResult, describeOutcome, describeScore } from '@/lib/golf/rules/commentary';
import type { HolePlay, PlayedShot } from '@/lib/golf/rules/hole';
import { describeEvent } from '@/lib/golf/rules/narration';
import type { ShotEvent } from '@/lib/golf/rules/shot';
import { type Scene, shotsOn } from './scene';
import { describeStop } from './words';

export function Reroll({ focus, run }: { focus: number; run: () => void }): ReactNode {
  useCommands({ Focus: [{ id: 'reroll', label: 'Reroll, for a focus point', keys: ['r'], run }] });
  return (
    <Button className={styles.reroll} onClick={run}>
      Reroll <small>{focus} focus left</small>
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
const isAfterTheAim = (event: ShotEvent): boolean =>
  event.kind === 'roll' && ['tree', 'cup', 'wind', 'hill'].includes(event.purpose);

/** Describes the last roll, or all that came after the aim, and how the shot ended. */
function recap(hole: HolePlay, played: PlayedShot, isOver: boolean): string {
  const { shot } = played;
  const rolls = shot.events.filter(
    (event, index) => event.kind === 'roll' && shot.events[index + 1]?.kind !== 'reroll',
  );
  const late = rolls.filter(isAfterTheAim);
  const told = late.length > 0 ? late : rolls.slice(-1);
  const stop = isOver && shot.ending === 'rest' ? describeStop(shot) : null;
  return [...told.map((event) => describeEvent(shot, event)), stop, isOver && describeOutcome(hole, played)]
    .filter(Boolean)
    .join(' ');
}

const nameBefore = ({ game: { setup } }: Scene, { player }: PlayedShot): string =>
  setup.players.length > 1 ? `${setup.players[player].name}: ` : '';

/** Shows the dice of the shot under way or, until it has any, those of the last shot. */
export function LatestRoll({ scene, action }: { scene: Scene; action: ReactNode }): ReactNode {
  const { hole, shot } = scene;
  const last = hole && shotsOn(hole, shot).at(-1);
  const roll = last?.shot.events.findLast((event) => event.kind === 'roll');
  if (!last || !roll) return null;
  const isOver = last.shot !== shot;
  return (
    <Rolled key={`roll ${last.shot.events.indexOf(roll)}`} dice={roll.dice} action={action}>
      {isOver && nameBefore(scene, last)}
      {recap(hole, last, isOver)}
    </Rolled>
  );
}

/** However many bots play after it, the last shot of a person stays on screen. */
export function OwnLastShot({ scene }: { scene: Scene }): ReactNode {
  const { hole, shot, game } = scene;
  const shots = hole ? shotsOn(hole, shot) : [];
  const index = shots.findLastIndex((each) => !game.setup.players[each.player].bot && each.shot !== shot);
  const isBotsTurn = (each: PlayedShot): boolean => game.setup.players[each.player].bot !== null;
  const since = shots.slice(index + 1);
  if (!hole || index < 0 || since.length === 0 || !since.every(isBotsTurn)) return null;
  return (
    <p className="muted">
      {nameBefore(scene, shots[index])}
      {recap(hole, shots[index], true)}
    </p>
  );
}

/** With more balls than this, the scorecard says it better. */
const MOST_SCORES = 8;

export function HoleScores({ scene: { game }, hole }: { scene: Scene; hole: HolePlay }): ReactNode {
  const holeResult = describeHoleResult(game);
  const isListed = hole.venue.number !== null && hole.balls.length <= MOST_SCORES;
  return (
    <>
      {holeResult && <strong data-testid="verdict">{holeResult}</strong>}
      {isListed && hole.balls.map((ball) => <p key={ball.players[0]}>{describeScore(game.setup, hole, ball)}</p>)}
    </>
  );
}
