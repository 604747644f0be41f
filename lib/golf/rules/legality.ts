import type { Direction } from '../../core/hex/hex';
import { count } from '../../core/words';
import type { Answer, Need } from './answers';
import type { ShotShape } from './clubs';
import type { Aim } from './flight';
import { type Lie, whyNotClub } from './lies';

const WANTED: Record<Need['kind'], string> = {
  roll: 'The dice have to be rolled now.',
  gimme: 'The ball is close to the cup: this is a gimme.',
  declare: 'A club and a shape have to be declared now.',
  focus: 'The roll has to be kept, or rolled again with focus.',
  aim: 'The shot has to be aimed now.',
  spin: 'The ball may be spun now, or left as it lies.',
  order: 'The order of play has to be chosen now.',
  next: 'The players have to go on to the next hole now.',
  tee: 'A tee has to be chosen now.',
  clock: 'The clock has to be read now.',
  nothing: 'Play is over.',
};

const sameAim = (a: Aim, b: Aim): boolean =>
  a === b || (a.direction === b.direction && a.bend?.after === b.bend?.after && a.bend?.turn === b.bend?.turn);

function whyNotAim(aims: readonly Aim[], aim: Aim): string | null {
  if (aims.includes(aim) || aims.some((each) => sameAim(each, aim))) return null;
  const { bend } = aims[0];
  if (!bend) return 'This shot has to fly straight.';
  return `A curved shot bends once, after at least ${count(bend.after, 'hex', 'hexes')} and before its last.`;
}

const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= 6;

const whyNotRoll = (wanted: number, dice: readonly number[]): string | null =>
  dice.length === wanted && dice.every(isFace)
    ? null
    : `This roll needs ${count(wanted, 'die', 'dice')}, each showing 1 to 6.`;

const whyNotShape = (shapes: readonly ShotShape[], shape: ShotShape, lie: Lie): string | null =>
  shapes.includes(shape) ? null : `A shot from ${lie === 'sand' ? 'sand' : 'here'} has to be straight.`;

const whyNotSpin = (allowed: readonly Direction[], direction: Direction | null): string | null =>
  direction === null || allowed.includes(direction) ? null : 'Spin cannot take the ball into water or out of bounds.';

const whyNotOrder = (sides: readonly number[], order: readonly number[]): string | null =>
  order.length === sides.length && sides.every((side) => order.includes(side))
    ? null
    : `The order has to name each of the ${sides.length} sides once.`;

/** Says why an answer does not fit what is needed, or returns null if it fits. During a shot, `lie` is that of the ball. */
export function whyIllegal(need: Need, answer: Answer, lie?: Lie): string | null {
  if (need.kind === 'roll' && answer.kind === 'roll') return whyNotRoll(need.dice, answer.dice);
  if (need.kind === 'declare' && answer.kind === 'declare' && lie)
    return whyNotClub(answer.club, lie) ?? whyNotShape(need.shapes, answer.shape, lie);
  if (need.kind === 'aim' && answer.kind === 'aim') return whyNotAim(need.aims, answer.aim);
  if (need.kind === 'spin' && answer.kind === 'spin') return whyNotSpin(need.directions, answer.direction);
  if (need.kind === 'tee' && answer.kind === 'tee')
    return need.tees.includes(answer.hex) ? null : 'That hex is not one of the tees.';
  if (need.kind === 'order' && answer.kind === 'order') return whyNotOrder(need.sides, answer.sides);
  if (need.kind === answer.kind) return null;
  return answer.kind === 'focus'
    ? 'Focus can only reroll a distance or a check that was just rolled, and costs a point.'
    : WANTED[need.kind];
}
