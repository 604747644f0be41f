import type { Direction } from '@/lib/core/hex/hex';
import type { Zone } from '@/lib/golf/course/course';
import { type Answer, KEEP, type Need } from '@/lib/golf/rules/answers';
import { type Game, needOf } from '@/lib/golf/rules/game';
import { asNextShot, type HolePlay, type PlayedShot, type Venue, zonesHit } from '@/lib/golf/rules/hole';
import { answerShot, needOfShot, type Shot } from '@/lib/golf/rules/shot';
import { hasWind } from '@/lib/golf/rules/wind';

/**
 * A game as the screen shows it. While focus may repeat a roll, the screen already shows what follows
 * if it is kept, so that going on is the same click as it would be without focus.
 */
export interface Scene {
  readonly game: Game;
  readonly venue: Venue;
  /** Between holes, the one just finished. */
  readonly hole: HolePlay | null;
  readonly isBetweenHoles: boolean;
  readonly shot: Shot | null;
  readonly need: Need;
  /** Answers that go before whichever one the player gives. */
  readonly implied: readonly Answer[];
}

export function sceneOf(game: Game): Scene {
  const isBetweenHoles = game.played.length > 0 && game.hole === null;
  const hole = isBetweenHoles ? game.played[game.played.length - 1] : game.hole;
  const shot = game.shot?.held ? answerShot(game.shot, KEEP) : game.shot;
  return {
    game,
    hole,
    venue: hole?.venue ?? game.venues[0],
    isBetweenHoles,
    shot,
    need: shot ? needOfShot(shot) : needOf(game),
    implied: game.shot?.held ? [KEEP] : [],
  };
}

/** On the range, the zones that the player whose turn it is has hit. */
export const zonesScored = ({ hole, venue }: Scene): Zone[] =>
  hole && venue.number === null ? zonesHit(venue.sheet, hole.balls[hole.turn]) : [];

/** The shots on a hole in the order in which they were played, with the one under way. */
export function shotsOn(hole: HolePlay, current: Shot | null): PlayedShot[] {
  const rounds = Math.max(...hole.balls.map((ball) => ball.shots.length));
  const done = Array.from({ length: rounds }, (_, round) =>
    hole.balls.flatMap((ball) => ball.shots[round] ?? []),
  ).flat();
  return current?.events.length ? [...done, asNextShot(hole.balls[hole.turn], current)] : done;
}

/** The wind on the hole that is shown; null if there is none, or none yet. */
export const windOf = ({ game, hole }: Scene): Direction | null =>
  hole && hasWind(game.setup.rules) ? hole.wind : null;
