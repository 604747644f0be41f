/** Decides which hole is played next, by whom, and in what order. */

import type { Course } from '../course/course';
import { fieldOf } from '../course/field';
import { holesOf } from '../course/holes-of-course';
import { pageOfOwner } from '../course/pages';
import { dealingOrder } from './handicaps';
import { type HolePlay, sidesOn, type Venue, winnerOf } from './hole';
import type { GameSetup } from './setup';
import { leadersOf, type PlaySoFar } from './standings';
import { hasWind } from './wind';

/** A play-off ends after this many holes, in case nobody can finish them. */
export const LONGEST_PLAYOFF = 18;

/** The state of a game between two holes. */
export interface GameProgress extends PlaySoFar {
  readonly venues: readonly Venue[];
  /** The sides, in the order in which they play the next hole. */
  readonly order: readonly number[];
  readonly clockStartedMs: number | null;
}

export function venuesOf(course: Course, { competition, holes, rangeSheet, difficulty }: GameSetup): Venue[] {
  if (competition === 'range') {
    const sheet = pageOfOwner(course.sheets[rangeSheet], 'range');
    const field = fieldOf(sheet, 'range', difficulty);
    return [{ number: null, par: 0, handicapPlace: 1, sheetIndex: rangeSheet, sheet, field }];
  }
  const all = holesOf(course);
  const places = dealingOrder(holes.map((number) => all[number - 1].hole));
  return holes.map((number, index) => {
    const { hole, sheet, sheetIndex, holeIndex } = all[number - 1];
    const field = fieldOf(sheet, holeIndex, difficulty);
    return { number, par: hole.par, handicapPlace: places[index], sheetIndex, sheet, field };
  });
}

export interface UpcomingHole {
  readonly venue: Venue;
  readonly order: readonly number[];
  readonly isPlayoff: boolean;
  /** The index of the hole's wind among the game's. A play-off has winds of its own. */
  readonly windIndex: number;
}

/** Returns null if play is over, or waits for the clock. */
export function upcomingHole(round: GameProgress): UpcomingHole | null {
  const { setup, venues, played, order, times } = round;
  const index = played.length % venues.length;
  const venue = venues[index];
  if (setup.competition === 'speed') {
    const isOnCourse = round.clockStartedMs !== null && played.length < (times.size + 1) * venues.length;
    return isOnCourse ? { venue, order: [order[times.size]], isPlayoff: false, windIndex: index } : null;
  }
  if (played.length < venues.length) return { venue, order, isPlayoff: false, windIndex: index };
  if (setup.competition !== 'stroke' || order.length < 2 || played.length >= venues.length + LONGEST_PLAYOFF)
    return null;
  const leaders = leadersOf(round);
  const tied = order.filter((side) => leaders.includes(side));
  return tied.length > 1 ? { venue, order: tied, isPlayoff: true, windIndex: played.length } : null;
}

/** Returns how many winds have to be rolled before play goes on. */
export function windsNeeded({ setup, venues }: GameProgress, upcoming: UpcomingHole | null): number {
  return hasWind(setup.rules) ? Math.max(venues.length, upcoming ? upcoming.windIndex + 1 : 0) : 0;
}

/** Whoever won the hole goes last on the next; if nobody did, the order is reversed. */
export function orderAfter({ setup, order }: GameProgress, hole: HolePlay): readonly number[] {
  if (setup.competition === 'speed') return order;
  const winner = winnerOf(hole);
  return winner === null ? sidesOn(hole).reverse() : goingLast(sidesOn(hole), winner);
}

export const goingLast = (order: readonly number[], side: number): number[] => [
  ...order.filter((each) => each !== side),
  side,
];
