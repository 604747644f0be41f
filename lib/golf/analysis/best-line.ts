import type { Direction } from '../../core/hex/hex';
import { lieAt } from '../course/field';
import { isCheck, type RollNeed } from '../rules/answers';
import { usualAccuracy } from '../rules/checks';
import { movesOf } from '../rules/forecast';
import { answerShot, type MoveEvent, needOfShot, startShot } from '../rules/shot';
import { Policy } from './solver/policy';
import type { Strategy } from './solver/strategy';

function typicalRoll({ purpose, dice }: RollNeed, accuracy: readonly number[]): number[] {
  if (isCheck(purpose)) return [accuracy[0]];
  return purpose === 'wind' ? [1, 3] : Array.from({ length: dice }, (_, die) => 4 - (die % 2));
}

/** Follows a strategy from tee to green with typical dice: middling rolls, passed checks, and wind dice that differ by 2. */
export function bestLine(strategy: Strategy, focus: number, wind: Direction): MoveEvent[] {
  const { field, rules } = strategy.shots;
  const accuracy = usualAccuracy(rules);
  const moves: MoveEvent[] = [];
  const visited = new Set<number>();
  let from = strategy.bestTee(focus, wind);
  for (
    let strokes = 0;
    strokes < rules.strokeLimit && !visited.has(from) && lieAt(field, from) !== 'green';
    strokes++
  ) {
    const policy = new Policy(strategy.shots, strategy.outcomeValuesFor(strokes, false));
    let shot = startShot({ rules, field, from, wind, accuracy }, 0);
    while (shot.ending === null) {
      const need = needOfShot(shot);
      shot = answerShot(
        shot,
        need.kind === 'roll' ? { kind: 'roll', dice: typicalRoll(need, accuracy) } : policy.bestAnswer(shot),
      );
    }
    visited.add(from);
    moves.push(...movesOf(shot));
    from = shot.ball;
  }
  return moves;
}
