import type { Direction } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import type { Zone } from '../../course/course';
import type { Field } from '../../course/field';
import type { Answer, Need } from '../../rules/answers';
import type { Game } from '../../rules/game';
import { type Ball, type HolePlay, playerOf, zonesHit, zonesOf } from '../../rules/hole';
import { goingLast } from '../../rules/progress';
import type { Rules } from '../../rules/rulebook';
import type { Shot } from '../../rules/shot';

/** A situation is all that a player has to go on. It holds no dice, and it is plain data, so a worker can be asked. */
export interface Situation {
  readonly rules: Rules;
  readonly field: Field;
  /** The zones of the range that are yet to be hit. */
  readonly zones: readonly Zone[];
  readonly wind: Direction;
  readonly strokes: number;
  /** The shot is null while a tee has to be chosen. */
  readonly shot: Shot | null;
  /** The focus points that may go into this hole; the rest is saved for later ones. */
  readonly allowance: number;
}

export type Bot = (situation: Situation) => Answer;

/** A bot that may choose goes last, where it sees what the others have done. */
export const botOrder = ({ chooser, sides }: Extract<Need, { kind: 'order' }>): Answer => ({
  kind: 'order',
  sides: goingLast(sides, chooser),
});

/** Returns an even share, rounded up. */
export const focusShare = (focus: number, holesLeft: number): number => Math.ceil(focus / Math.max(1, holesLeft));

const rerollsIn = (shot: Shot | null): number => shot?.events.filter(({ kind }) => kind === 'reroll').length ?? 0;

/** Returns what is left of the share that was set aside before some points were spent. */
const restOfShare = (focus: number, spent: number, shares: number): number =>
  Math.max(0, focusShare(focus + spent, shares) - spent);

function holeAllowance(game: Game, hole: HolePlay, ball: Ball): number {
  const player = playerOf(ball);
  const focus = game.focus[player];
  if (focus === 0 || game.setup.focusPerHole !== null || hole.isPlayoff) return focus;
  const earlier = ball.shots.filter((played) => played.player === player).map(({ shot }) => shot);
  const holesLeft = game.venues.length - game.venues.indexOf(hole.venue);
  return restOfShare(focus, sum([...earlier, game.shot].map(rerollsIn)), holesLeft);
}

const rangeAllowance = (game: Game, ball: Ball, zonesLeft: number): number =>
  restOfShare(
    game.focus[playerOf(ball)],
    rerollsIn(game.shot),
    Math.min(game.setup.rules.rangeBalls - ball.shots.length, zonesLeft),
  );

/** The game must be waiting for a choice on a hole. */
export function situationOf(game: Game): Situation {
  const hole = game.hole as HolePlay;
  const { field, sheet, number } = hole.venue;
  const ball = hole.balls[hole.turn];
  const hit = number === null ? new Set(zonesHit(sheet, ball)) : null;
  const zones = hit ? zonesOf(sheet).filter((zone) => !hit.has(zone)) : [];
  return {
    rules: game.setup.rules,
    field,
    zones,
    wind: hole.wind,
    strokes: ball.strokes,
    shot: game.shot,
    allowance: hit ? rangeAllowance(game, ball, zones.length) : holeAllowance(game, hole, ball),
  };
}
