import type { Zone } from '../course/course';
import type { Field } from '../course/field';
import type { Game } from '../golf/game';
import { type Ball, type HolePlay, playerOf, RANGE_BALLS, zonesHit, zonesOf } from '../golf/hole';
import type { Shot } from '../golf/shot';
import type { Answer } from '../golf/turns';
import type { Direction } from '../hex/hex';

/** All that a player has to go on when choosing. It holds no dice, and it is plain data, so a worker can be asked. */
export interface Situation {
  readonly field: Field;
  /** On the range, the zones that are yet to be hit. */
  readonly zones: readonly Zone[];
  readonly wind: Direction;
  readonly strokes: number;
  /** Null while a tee has to be chosen. */
  readonly shot: Shot | null;
  /** The focus points that may go into this hole; the rest is saved for later ones. */
  readonly allowance: number;
}

export type Bot = (situation: Situation) => Answer;

/** An even share, rounded up. */
export const focusShare = (focus: number, holesLeft: number): number => Math.ceil(focus / Math.max(1, holesLeft));

function allowanceOf(game: Game, hole: HolePlay, ball: Ball): number {
  const player = playerOf(ball);
  const focus = game.focus[player];
  if (focus === 0 || (game.setup.focusPerHole !== null && hole.ground.number !== null)) return focus;
  const isRange = hole.ground.number === null;
  const earlier = isRange ? [] : ball.shots.filter((played) => played.player === player).map(({ shot }) => shot);
  const spent = [...earlier, game.shot].flatMap(
    (shot) => shot?.events.filter((event) => event.kind === 'reroll') ?? [],
  ).length;
  const left = isRange
    ? Math.min(RANGE_BALLS - ball.shots.length, zonesOf(hole.ground.sheet).length)
    : hole.isPlayoff
      ? 1
      : game.grounds.length - game.grounds.indexOf(hole.ground);
  return Math.max(0, focusShare(focus + spent, left) - spent);
}

/** The game must be waiting for a choice. */
export function situationOf(game: Game): Situation {
  const hole = game.hole as HolePlay;
  const { field, sheet, number } = hole.ground;
  const ball = hole.balls[hole.turn];
  const hit = number === null ? zonesHit(sheet, ball) : null;
  return {
    field,
    zones: hit ? zonesOf(sheet).filter((zone) => !hit.includes(zone)) : [],
    wind: hole.wind as Direction,
    strokes: ball.strokes,
    shot: game.shot,
    allowance: allowanceOf(game, hole, ball),
  };
}
