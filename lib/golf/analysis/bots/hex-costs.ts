/** The casual player judges the ground by costs. Each is counted in hexes from the goal, and less is better. */

import { FACES, rollsBySum } from '../../../core/dice/odds';
import { indexIn } from '../../../core/hex/grid';
import { DIRECTIONS, type Direction, distance, type Hex, step } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import { type Field, isDry, lieAt } from '../../course/field';
import { isOpenGround, type Terrain } from '../../course/terrain';
import { type Club, diceOf } from '../../rules/clubs';
import { pushedWay } from '../../rules/flight';
import { isPutt, type Lie, rangeOfClub, rulesFrom } from '../../rules/lies';
import type { Rules, WindStrength } from '../../rules/rulebook';
import { isGimme } from '../../rules/shot';
import { speedChances } from '../../rules/wind';

const DISLIKE: Record<Terrain, number> = {
  green: 0,
  fairway: 1.5,
  rough: 4.5,
  sand: 7,
  trees: 9,
  water: 10,
  out: 14,
};
export const TREE_IN_THE_WAY = 3;
export const OVER_THE_CUP = -16;
const AT_THE_GOAL = -16;
const ONE_STROKE = 8;

/** A ball on any green must be putted, so each hex beyond the longest putt adds this much, up to the dislike of trees. */
const BEYOND_A_PUTT = 2;

/**
 * A landing that loses the ball more often than this is the last resort. A lower limit would leave an island green
 * with no way onto it, and the ball would go around it until it is picked up.
 */
const MOST_RISK = 0.6;
const LAST_RESORT = 100;

/** A landing out of bounds costs this much besides its hexes from the goal. */
export const OUT_OF_BOUNDS = DISLIKE.out + LAST_RESORT;

/** A spot is a hex on which the wind may leave a ball. A whole sheet's landings go over each one some thirty times. */
interface Spot {
  readonly hex: Hex;
  /** The mean cost of the hexes where a hill may take the ball, and the chance that they are water or out of bounds. */
  readonly cost: number;
  readonly lost: number;
  /** The wind blows a ball on over open ground, but does not lift one out of the cup. */
  readonly isOpen: boolean;
  readonly isMovable: boolean;
  /** The neighbors that have been asked for, by direction. */
  readonly next: (Spot | null)[];
}

export class HexCosts {
  private readonly longestPutt: number;
  private readonly byLook: (hex: Hex) => number;
  private readonly atRest: (hex: Hex) => number;
  private readonly spotOn: (hex: Hex) => Spot;

  /** The goal is the cup, or a hex of a zone on the range. */
  constructor(
    readonly rules: Rules,
    readonly field: Field,
    readonly goal: Hex,
  ) {
    this.longestPutt = rangeOfClub(rules, 'putter', 'green').most;
    this.byLook = this.remembered((hex) => this.lookOf(hex));
    this.atRest = this.remembered((hex) => this.restOn(hex));
    this.spotOn = this.remembered((hex) => this.newSpot(hex));
  }

  /** Returns the cost of a landing on a hex, by where the wind and a hill may take the ball from there. */
  ofLanding(hex: Hex, wind: Direction, strength: WindStrength): number {
    if (lieAt(this.field, hex) === null) return distance(hex, this.goal) + OUT_OF_BOUNDS;
    let spot = this.spotOn(hex);
    let isBlown = spot.isMovable;
    let cost = 0;
    let lost = 0;
    for (const { chance } of speedChances(strength)) {
      cost += chance * spot.cost;
      lost += chance * spot.lost;
      if (!isBlown) continue;
      spot.next[wind] ??= this.spotOn(step(spot.hex, wind));
      spot = spot.next[wind];
      isBlown = spot.isOpen;
    }
    return cost + (lost > MOST_RISK ? LAST_RESORT : 0);
  }

  /** Returns the mean cost of the best straight landing for each roll of a club. */
  ofStraightShot(from: Hex, club: Club): number {
    const lie = lieAt(this.field, from) as Lie;
    const { penalty, fluffsUpTo } = rulesFrom(this.rules, lie);
    const away = distance(from, this.goal);
    const bestAt = (hexes: number): number =>
      DIRECTIONS.reduce((least, direction) => {
        const crossesCup = isPutt(lie) && hexes > away && step(from, direction, away) === this.field.cup;
        return Math.min(least, this.byLook(step(from, direction, hexes)) + (crossesCup ? OVER_THE_CUP : 0));
      }, Infinity);
    return rollsBySum(diceOf(this.rules, club)).reduce((cost, { value, chance }) => {
      const hexes = sum(value) - penalty;
      return cost + chance * (hexes > fluffsUpTo ? bestAt(hexes) : this.byLook(from));
    }, 0);
  }

  private lookOf(hex: Hex): number {
    if (hex === this.goal) return AT_THE_GOAL;
    if (isGimme(this.rules, this.field, hex)) return ONE_STROKE + AT_THE_GOAL;
    const away = distance(hex, this.goal);
    const lie = lieAt(this.field, hex) ?? 'out';
    const isBeyondPutt = isPutt(lie) && away > this.longestPutt;
    return away + (isBeyondPutt ? Math.min(DISLIKE.trees, BEYOND_A_PUTT * (away - this.longestPutt)) : DISLIKE[lie]);
  }

  /** Without curves only six lines lead from a hex, so it is as good as the next shot along them. */
  private restOn(hex: Hex): number {
    const { rules, field } = this;
    const isPlayedOn = field.cup !== null && hex !== field.cup && isDry(field, hex) && !isGimme(rules, field, hex);
    if (rules.curves || !isPlayedOn) return this.byLook(hex);
    const { clubs } = rulesFrom(rules, lieAt(field, hex) as Lie);
    return ONE_STROKE + Math.min(...clubs.map((club) => this.ofStraightShot(hex, club)));
  }

  private newSpot(hex: Hex): Spot {
    const { field } = this;
    const isOpen = isOpenGround(lieAt(field, hex));
    const isMovable = isOpen && hex !== field.cup;
    const hill = isMovable ? field.hills[indexIn(field, hex)] : null;
    const ends = hill === null ? [hex] : FACES.map((face) => pushedWay(field, hex, hill, face).at(-1) as Hex);
    let cost = 0;
    let lost = 0;
    for (const end of ends) {
      cost += this.atRest(end);
      if (!isDry(field, end)) lost++;
    }
    return {
      hex,
      cost: cost / ends.length,
      lost: lost / ends.length,
      isOpen,
      isMovable,
      next: Array(DIRECTIONS.length).fill(null),
    };
  }

  /** Asks only once about each hex of the sheet. */
  private remembered<T>(ask: (hex: Hex) => T): (hex: Hex) => T {
    const known = Array<T | undefined>(this.field.lies.length).fill(undefined);
    return (hex) => {
      const index = indexIn(this.field, hex);
      if (index < 0) return ask(hex);
      known[index] ??= ask(hex);
      return known[index];
    };
  }
}
