/** Works out how far the wind moves a ball. */

import { difference, distinctRolls, FACES, type Weighted } from '../../core/dice/odds';
import { seededRandom } from '../../core/dice/random';
import type { Direction } from '../../core/hex/hex';
import type { Rules, WindStrength } from './rulebook';

export const WIND_DICE = 2;

const SHARES: Record<WindStrength, number> = { full: 1, light: 0.5, none: 0 };

export const windSpeed = (wind: WindStrength, dice: readonly number[]): number =>
  Math.floor(difference(dice) * SHARES[wind]);

export const hasWind = ({ wind }: Rules): boolean => wind !== 'none';

const knownSpeeds: Partial<Record<WindStrength, readonly Weighted<number>[]>> = {};

/** Returns each speed from 0 up, with its chance. */
export function speedChances(wind: WindStrength): readonly Weighted<number>[] {
  const read = (dice: readonly number[]): number => windSpeed(wind, dice);
  knownSpeeds[wind] ??= distinctRolls(WIND_DICE, read).map(({ value, chance }) => ({ value: read(value), chance }));
  return knownSpeeds[wind];
}

export const fastestWind = (wind: WindStrength): number => windSpeed(wind, [1, FACES.length]);

/** Returns the wind that a text gives to a hole, or to the range of a sheet. It is the same on every screen and on paper. */
export const windFor = (
  text: string,
  place: { readonly number: number | null; readonly sheetIndex: number },
): Direction => seededRandom('wind', text, place.number ?? `range ${place.sheetIndex}`).int(0, 5) as Direction;
