import type { Direction } from '../../core/hex/hex';
import { lieAt } from '../course/field';
import { isCheck, type RollNeed } from '../rules/answers';
import { movesOf } from '../rules/forecast';
import { STROKE_LIMIT } from '../rules/hole';
import { USUAL_ACCURACY } from '../rules/setup';
import { answerShot, type MoveEvent, needOfShot, startShot } from '../rules/shot';
import type { HoleSolution } from './solver/hole-solver';
import { Policy } from './solver/policy';

function typicalRoll({ purpose, dice }: RollNeed): number[] {
  if (isCheck(purpose)) return [USUAL_ACCURACY[0]];
  return purpose === 'wind' ? [1, 3] : [4, 3, 4].slice(0, dice);
}

/** The way of the best play from tee to green when the dice are typical: middling rolls, passed checks, and a wind of 2. */
export function bestLine(solution: HoleSolution, focus: number, wind: Direction): MoveEvent[] {
  const { field } = solution;
  const moves: MoveEvent[] = [];
  const visited = new Set<number>();
  let from = solution.bestTee(focus, wind);
  for (let strokes = 0; strokes < STROKE_LIMIT && !visited.has(from) && lieAt(field, from) !== 'green'; strokes++) {
    const policy = new Policy(solution.shots, solution.stakes[strokes]);
    let shot = startShot({ field, from, wind, accuracy: USUAL_ACCURACY }, 0);
    while (shot.ending === null) {
      const need = needOfShot(shot);
      shot = answerShot(
        shot,
        need.kind === 'roll' ? { kind: 'roll', dice: typicalRoll(need) } : policy.bestAnswer(shot),
      );
    }
    visited.add(from);
    moves.push(...movesOf(shot));
    from = shot.ball;
  }
  return moves;
}
