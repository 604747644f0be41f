/** Finds out whether a hole can be played in two ways: toward two places, with trouble between them. */

import { MEAN_FACE } from '../../core/dice/odds';
import { rightOf, toward } from '../../core/geometry/headings';
import { dot, minus } from '../../core/geometry/plane';
import { line } from '../../core/hex/figures';
import { hexesIn, indexIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, distance, type Hex } from '../../core/hex/hex';
import { DIRECTION_NAMES, type DirectionName } from '../../core/hex/names';
import { centerOf } from '../../core/hex/positions';
import { clamp, lowest, mean } from '../../core/numbers';
import { type Opening, openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { headingFor } from '../analysis/solver/other-strategies';
import type { Strategy } from '../analysis/solver/strategy';
import { type Field, lieAt } from '../course/field';
import { isOpenGround, isShortGrass } from '../course/terrain';
import { passChance } from '../rules/checks';
import { diceOf } from '../rules/clubs';
import { rangeOfClub } from '../rules/lies';
import type { Rules } from '../rules/rulebook';
import { around, busiest, chanceOn } from './hex-chances';

/** These limits are in hexes, in strokes and in shares of all rounds. docs/coach.md explains each. */
const LEAST_APART = 5;
const LEAST_HAZARD_BETWEEN = 2;
const LEAST_ROUGH_BETWEEN = 3;
const ZONE_MARGIN = 3;
const HOPELESS_GAP = 0.5;
const LEAST_STRENGTH = 0.2;
/** A smaller difference between two ways is a toss-up. */
export const CLEARLY_BETTER = 0.05;

/** This many other places are tried for each stroke. */
const RIVALS = 3;
/** Each hex beyond a usual drive takes this many strokes off the appeal of a place. */
const COST_OF_REACHING = 0.14;

interface PlayedWay {
  readonly strategy: Strategy;
  readonly opening: Opening;
  readonly zone: readonly Hex[];
  readonly spot: Hex;
}

export type WayToZone = PlayedWay & NamedWay;

export interface TwoWays {
  /** The stroke with which the ways part, from 1. */
  readonly stroke: number;
  /** The left or the short way comes first. */
  readonly ways: readonly [WayToZone, WayToZone];
  /** The share of rounds in which the dice let the player pick. */
  readonly freedom: number;
  /** The strength runs from 0 to 1. It is the freedom, reduced as far as one way is worse than the other. */
  readonly strength: number;
}

export const areTwoWays = (strength: number): boolean => strength >= LEAST_STRENGTH;

/** Ways that lie side by side are left and right, as seen from the tee. Otherwise one is the longer shot. */
export type WayName = 'left' | 'right' | 'short' | 'long';

export interface NamedWay {
  readonly name: WayName;
  /** The strokes by which this way is better than the other, in each wind. */
  readonly leads: readonly number[];
}

export interface ChoiceMeasures {
  /** The strength of the strongest choice, from 0 to 1. */
  readonly choiceStrength: number;
  /** The two ways of that choice, or none. */
  readonly ways: readonly NamedWay[];
}

export const measuresOfChoice = (twoWays: TwoWays | null): ChoiceMeasures => ({
  choiceStrength: twoWays?.strength ?? 0,
  ways: twoWays?.ways.map(({ name, leads }) => ({ name, leads })) ?? [],
});

/** Returns the winds in which a way is clearly the better one. */
export const windsFavoring = ({ leads }: NamedWay): Direction[] =>
  DIRECTIONS.filter((wind) => leads[wind] >= CLEARLY_BETTER);

export const windNamesFavoring = (way: NamedWay): DirectionName[] =>
  windsFavoring(way).map((wind) => DIRECTION_NAMES[wind]);

/** Returns the strokes by which even the weaker way wins in its best wind. */
export const windSwingOf = ({ ways }: ChoiceMeasures): number =>
  ways.length > 0 ? Math.min(...ways.map(({ leads }) => Math.max(...leads))) : 0;

/** A player picks a side with the better drives. They fly this many times as far as the mean of all, halved ones too. */
const GOOD_DRIVE = 1.2;

/** Returns how far from the tee two ways should lie side by side, in hexes. */
export const usualDrive = (rules: Rules): number =>
  (GOOD_DRIVE * MEAN_FACE * diceOf(rules, 'wood') * (1 + passChance(rules))) / 2;

function areParted(field: Field, a: Hex, b: Hex): boolean {
  if (distance(a, b) < LEAST_APART) return false;
  const lies = line(a, b).map((hex) => lieAt(field, hex));
  if (lies.filter((lie) => !isOpenGround(lie)).length >= LEAST_HAZARD_BETWEEN) return true;
  const areMown = [a, b].every((hex) => isShortGrass(lieAt(field, hex)));
  return areMown && lies.filter((lie) => !isShortGrass(lie)).length >= LEAST_ROUGH_BETWEEN;
}

/** Returns the most inviting places that a shot from `from` can reach, and that are parted from the usual one. */
function rivalsOf(solution: HoleSolution, stroke: number, from: Hex, usual: Hex): Hex[] {
  const { field, rules } = solution;
  const { least, most } = rangeOfClub(rules, 'wood', 'fairway');
  const values = DIRECTIONS.map((wind) => solution.valuesAt(stroke, 0, wind));
  const valueOn = (hex: Hex): number => mean(values.map((each) => each[indexIn(field, hex)]));
  const isOpen = (hex: Hex): boolean => isOpenGround(lieAt(field, hex)) && hex !== field.cup;
  const appeal = (hex: Hex): number =>
    -valueOn(hex) - COST_OF_REACHING * Math.max(0, distance(from, hex) - (least + most) / 2);
  let places = hexesIn(field)
    .filter((hex) => distance(from, hex) >= ZONE_MARGIN && distance(from, hex) < most && isOpen(hex))
    .filter((hex) => areParted(field, usual, hex) && around(hex).filter(isOpen).length >= around(hex).length / 2)
    .map((hex) => ({ hex, appeal: appeal(hex) }));
  const rivals: Hex[] = [];
  while (places.length > 0 && rivals.length < RIVALS) {
    const { hex } = lowest(places, (place) => -place.appeal);
    rivals.push(hex);
    places = places.filter((place) => distance(place.hex, hex) >= LEAST_APART);
  }
  return rivals;
}

/** Names two ways by where they lie, and puts them in order. */
function named({ tees, cup }: Field, ways: readonly [PlayedWay, PlayedWay]): TwoWays['ways'] {
  const heading = toward(centerOf(tees[0]), centerOf(cup as Hex));
  const apart = minus(centerOf(ways[1].spot), centerOf(ways[0].spot));
  const [ahead, aside] = [dot(apart, heading), dot(apart, rightOf(heading))];
  const areSideBySide = 2 * Math.abs(aside) > Math.abs(ahead);
  const [first, second] = (areSideBySide ? aside : ahead) > 0 ? ways : ways.toReversed();
  const against = (way: PlayedWay, other: PlayedWay, name: WayName): WayToZone => ({
    ...way,
    name,
    leads: DIRECTIONS.map((wind) => other.opening.byWind[wind] - way.opening.byWind[wind]),
  });
  return [
    against(first, second, areSideBySide ? 'left' : 'short'),
    against(second, first, areSideBySide ? 'right' : 'long'),
  ];
}

function twoWaysTo(solution: HoleSolution, stroke: number, spots: readonly [Hex, Hex]): TwoWays {
  const { field } = solution;
  const wayTo = (spot: Hex, other: Hex): PlayedWay => {
    const zone = hexesIn(field).filter(
      (hex) => distance(hex, other) - distance(hex, spot) >= ZONE_MARGIN && isOpenGround(lieAt(field, hex)),
    );
    const strategy = headingFor(solution, zone, stroke);
    return { strategy, opening: openingOf(strategy, solution, stroke), zone, spot };
  };
  const [first, second] = [wayTo(spots[0], spots[1]), wayTo(spots[1], spots[0])];
  const shareIn = ({ zone }: PlayedWay, { opening }: PlayedWay): number =>
    chanceOn(field, opening.lies[stroke - 1], zone);
  const freedom = Math.max(
    0,
    Math.min(shareIn(first, first) - shareIn(first, second), shareIn(second, second) - shareIn(second, first)),
  );
  const gap = Math.abs(mean(first.opening.byWind) - mean(second.opening.byWind));
  return {
    stroke,
    ways: named(field, [first, second]),
    freedom,
    strength: freedom * clamp(1 - gap / HOPELESS_GAP, 0, 1),
  };
}

/** Returns the strongest choice on the tee shot or, on a long hole, the second shot. Returns null if there is only one way. */
export function findTwoWays(solution: HoleSolution): TwoWays | null {
  const { field, rules } = solution;
  const tee = solution.bestTee(0, 0);
  const isLong = distance(tee, field.cup as Hex) > rangeOfClub(rules, 'wood', 'fairway').most && rules.strokeLimit > 2;
  const usual = openingOf(solution, solution, isLong ? 2 : 1).lies.map((lies) => busiest(field, lies));
  const candidates = usual.flatMap((spot, before) => {
    const from = before === 0 ? tee : usual[before - 1];
    if (spot === null || from === null) return [];
    return rivalsOf(solution, before + 1, from, spot).map((rival) => twoWaysTo(solution, before + 1, [spot, rival]));
  });
  return candidates.length > 0 ? lowest(candidates, ({ strength }) => -strength) : null;
}
