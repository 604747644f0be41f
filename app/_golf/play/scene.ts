import type { Direction } from '@/lib/core/hex/hex';
import type { Zone } from '@/lib/golf/course/course';
import { type Answer, KEEP, type Need } from '@/lib/golf/rules/answers';
import { type Game, needOf } from '@/lib/golf/rules/game';
import { asNextShot, type HolePlay, type PlayedShot, playerOf, type Venue, zonesHit } from '@/lib/golf/rules/hole';
import { isTapIn } from '@/lib/golf/rules/narration';
import { answerShot, needOfShot, type Shot } from '@/lib/golf/rules/shot';
import { hasWind } from '@/lib/golf/rules/wind';

/**
 * A scene is a game as the screen shows it. While focus may repeat a roll, the screen already shows what follows if
 * the roll is kept, so that going on takes the same click as it would without focus.
 */
export interface Scene {
  readonly game: Game;
  readonly venue: Venue;
  /** Between holes, this is the hole that has just been finished. */
  readonly hole: HolePlay | null;
  readonly isBetweenHoles: boolean;
  readonly shot: Shot | null;
  /** This is the shot under way or, until it has begun, the last one on the hole. */
  readonly latest: PlayedShot | null;
  readonly need: Need;
  /** These answers go before whichever one the player gives. */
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
    latest: (hole && shotsOn(hole, shot).at(-1)) ?? null,
    need: shot ? needOfShot(shot) : needOf(game),
    implied: game.shot?.held ? [KEEP] : [],
  };
}

/** Lists the zones of the range that the current player has hit. */
export const zonesScored = ({ hole, venue }: Scene): Zone[] =>
  hole && venue.number === null ? zonesHit(venue.sheet, hole.balls[hole.turn]) : [];

/** Lists the shots on a hole in the order in which they were played, with the one under way. */
export function shotsOn(hole: HolePlay, current: Shot | null): PlayedShot[] {
  const rounds = Math.max(...hole.balls.map((ball) => ball.shots.length));
  const done = Array.from({ length: rounds }, (_, round) =>
    hole.balls.flatMap((ball) => ball.shots[round] ?? []),
  ).flat();
  return current?.events.length ? [...done, asNextShot(hole.balls[hole.turn], current)] : done;
}

export const hasChoiceOfClub = ({ lieRules: { clubs, shapes } }: Shot): boolean => clubs.length * shapes.length > 1;

/** A screen has room to tell this many shots that went by themselves. */
const MOST_UNASKED = 2;

/**
 * Lists the finished shots that the players may not have taken in yet: the last one that a person aimed, and the latest
 * of those that went by themselves since. There are none once a person has chosen the next club.
 */
export function recentShots({ game, hole, shot }: Scene): PlayedShot[] {
  if (!hole) return [];
  const isPerson = (seat: number): boolean => game.setup.players[seat].bot === null;
  if (shot?.club && hasChoiceOfClub(shot) && isPerson(playerOf(hole.balls[hole.turn]))) return [];
  const finished = shotsOn(hole, null);
  const aimed = finished.findLastIndex((each) => isPerson(each.player) && !isTapIn(each.shot));
  return [...finished.slice(Math.max(0, aimed), aimed + 1), ...finished.slice(aimed + 1).slice(-MOST_UNASKED)];
}

export const isOver = ({ need, shot }: Scene): boolean => need.kind === 'nothing' && !shot;

/** Returns the wind on the hole that is shown, or null if it has none or none yet. */
export const windOf = ({ game, hole }: Scene): Direction | null =>
  hole && hasWind(game.setup.rules) ? hole.wind : null;
