/** The rules say what they need next, and whoever plays gives an answer to that. */
import { difference, distinctRolls, FACES, rollsBySum, type Weighted } from '../../core/dice/odds';
import type { Direction, Hex } from '../../core/hex/hex';
import type { Club, ShotShape } from './clubs';
import type { Aim } from './flight';

export type Check = 'escape' | 'accuracy' | 'tree' | 'cup';
export type ShotRoll = Check | 'distance' | 'wind' | 'hill';

/** These rolls decide the first order of play, a player's focus points, and a hole's wind direction. */
export type GameRoll = 'order' | 'focus' | 'direction';

export interface RollNeed<Purpose = ShotRoll | GameRoll> {
  readonly kind: 'roll';
  readonly purpose: Purpose;
  readonly dice: number;
}

export type ShotNeed =
  | RollNeed<ShotRoll>
  | { readonly kind: 'gimme' }
  | { readonly kind: 'declare'; readonly clubs: readonly Club[]; readonly shapes: readonly ShotShape[] }
  | { readonly kind: 'focus' }
  | { readonly kind: 'aim'; readonly distance: number; readonly aims: readonly Aim[] }
  | { readonly kind: 'spin'; readonly directions: readonly Direction[] }
  | { readonly kind: 'nothing' };

export type Need =
  | ShotNeed
  | RollNeed<GameRoll>
  /** The side that rolled highest puts all sides in order. */
  | { readonly kind: 'order'; readonly chooser: number; readonly sides: readonly number[] }
  /** A hole is done, and the players walk to the next. */
  | { readonly kind: 'next' }
  | { readonly kind: 'tee'; readonly tees: readonly Hex[] }
  | { readonly kind: 'clock'; readonly running: boolean };

export type Answer =
  | { readonly kind: 'roll'; readonly dice: readonly number[] }
  | { readonly kind: 'gimme' }
  | { readonly kind: 'declare'; readonly club: Club; readonly shape: ShotShape }
  | { readonly kind: 'focus'; readonly reroll: boolean }
  | { readonly kind: 'aim'; readonly aim: Aim }
  | { readonly kind: 'spin'; readonly direction: Direction | null }
  | { readonly kind: 'order'; readonly sides: readonly number[] }
  | { readonly kind: 'next' }
  | { readonly kind: 'tee'; readonly hex: Hex }
  | { readonly kind: 'clock'; readonly atMs: number }
  /** A designer may give these two at any point of a hole. */
  | { readonly kind: 'drop'; readonly hex: Hex }
  | { readonly kind: 'wind'; readonly direction: Direction };

export const KEEP: Answer = { kind: 'focus', reroll: false };
export const REROLL: Answer = { kind: 'focus', reroll: true };

export const isCheck = (purpose: string): purpose is Check =>
  purpose === 'escape' || purpose === 'accuracy' || purpose === 'tree' || purpose === 'cup';

/** Lists every legal answer to a choice. Rolls and the clock are not choices, and the orders of play are too many to list. */
export function choicesFor(need: Need): Answer[] {
  switch (need.kind) {
    case 'gimme':
    case 'next':
      return [{ kind: need.kind }];
    case 'declare':
      return need.clubs.flatMap((club) => need.shapes.map((shape): Answer => ({ kind: 'declare', club, shape })));
    case 'focus':
      return [KEEP, REROLL];
    case 'aim':
      return need.aims.map((aim) => ({ kind: 'aim', aim }));
    case 'spin':
      return [null, ...need.directions].map((direction) => ({ kind: 'spin', direction }));
    case 'tee':
      return need.tees.map((hex) => ({ kind: 'tee', hex }));
    default:
      return [];
  }
}

const asAnswers = (rolls: readonly Weighted<readonly number[]>[]): Weighted<Answer>[] =>
  rolls.map(({ value, chance }) => ({ value: { kind: 'roll', dice: value }, chance }));

const DIFFERENCES = asAnswers(distinctRolls(2, difference));

/** Returns one answer for each way a roll can turn out, with its chance. */
export function outcomesFor({ purpose, dice }: RollNeed, accuracy: readonly number[]): readonly Weighted<Answer>[] {
  if (isCheck(purpose)) {
    const passes = accuracy.length / FACES.length;
    const failing = FACES.find((face) => !accuracy.includes(face)) as number;
    return asAnswers([
      { value: [accuracy[0]], chance: passes },
      { value: [failing], chance: 1 - passes },
    ]);
  }
  return purpose === 'wind' || purpose === 'focus' ? DIFFERENCES : asAnswers(rollsBySum(dice));
}
