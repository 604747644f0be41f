import type { Weighted } from '../../core/dice/odds';
import type { Hex } from '../../core/hex/hex';
import { type Answer, choicesFor, outcomesFor } from './answers';
import { answerShot, type Ending, type MoveEvent, needOfShot, type Shot } from './shot';

export interface PossibleEnd {
  readonly ending: Ending;
  /** The hex on which the ball stops, before any drop. */
  readonly hex: Hex;
}

export const movesOf = (shot: Shot): MoveEvent[] => shot.events.filter((event) => event.kind === 'move');

/** Lists where an aimed shot may end, likeliest first, if it gets this spin and no more focus is used. */
export function forecast(aimed: Shot, spin?: Answer): Weighted<PossibleEnd>[] {
  const fates = new Map<string, Weighted<PossibleEnd>>();
  const follow = (shot: Shot, chance: number): void => {
    const need = needOfShot(shot);
    if (need.kind === 'roll') {
      for (const outcome of outcomesFor(need, shot.setup.accuracy))
        follow(answerShot(shot, outcome.value), chance * outcome.chance);
    } else if (shot.ending === null) {
      follow(answerShot(shot, need.kind === 'spin' && spin ? spin : choicesFor(need)[0]), chance);
    } else {
      const value = { ending: shot.ending, hex: movesOf(shot).at(-1)?.way.at(-1) ?? shot.ball };
      const key = `${value.ending} ${value.hex}`;
      fates.set(key, { value, chance: chance + (fates.get(key)?.chance ?? 0) });
    }
  };
  follow(aimed, 1);
  return [...fates.values()].sort((a, b) => b.chance - a.chance);
}
