/** Keeps track of the balls on one hole, or on the range, and of whose turn it is. */

import type { Direction, Hex } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import type { Sheet, Zone } from '../course/course';
import type { Field } from '../course/field';
import { handicapOfBall, strokesGiven } from './handicaps';
import type { Rules } from './rulebook';
import { type GameSetup, handicapOf, sidesOf } from './setup';
import { type Ending, type Shot, strokesFor } from './shot';

/** A hole, or the range, made ready for play. */
export interface Venue {
  /** The range has no number. */
  readonly number: number | null;
  readonly par: number;
  /** The hole's place, from 1, in the order in which the game deals handicap strokes. */
  readonly handicapPlace: number;
  readonly sheetIndex: number;
  /** This is the page that is played on. */
  readonly sheet: Sheet;
  readonly field: Field;
}

export interface PlayedShot {
  readonly player: number;
  readonly strokesBefore: number;
  readonly shot: Shot;
}

export interface Ball {
  readonly side: number;
  /** These players hit the ball in turn, starting with the first. */
  readonly players: readonly number[];
  /** This is null until the ball is teed up. */
  readonly at: Hex | null;
  readonly strokes: number;
  /** The handicap takes this many strokes off the score. */
  readonly given: number;
  readonly shots: readonly PlayedShot[];
  /** The score is strokes on a hole, and points on the range. It is null while the ball is in play. */
  readonly score: number | null;
}

export interface HolePlay {
  readonly venue: Venue;
  readonly isPlayoff: boolean;
  /** The direction means nothing under rules without wind. */
  readonly wind: Direction;
  /** The balls are in the order of play. */
  readonly balls: readonly Ball[];
  readonly turn: number;
}

export function startHole(
  setup: GameSetup,
  venue: Venue,
  order: readonly number[],
  isPlayoff: boolean,
  wind: Direction,
): HolePlay {
  const sides = sidesOf(setup);
  const balls = order.flatMap((side) => {
    const partners = (venue.number ?? 1) % 2 === 1 ? sides[side] : sides[side].toReversed();
    const rotations = setup.sides === 'foursomes' ? [partners] : sides[side].map((player) => [player]);
    return rotations.map((players): Ball => {
      const handicap = handicapOfBall(players.map((seat) => handicapOf(setup, seat)));
      const given = handicap && strokesGiven(handicap, venue.handicapPlace, setup.holes.length);
      return { side, players, at: null, strokes: 0, given, shots: [], score: null };
    });
  });
  return { venue, isPlayoff, wind, balls, turn: 0 };
}

export const playerOf = (ball: Ball): number => ball.players[ball.shots.length % ball.players.length];

export const asNextShot = (ball: Ball, shot: Shot): PlayedShot => ({
  player: playerOf(ball),
  strokesBefore: ball.strokes,
  shot,
});

/** Returns a ball's score once a shot has ended with this count of strokes, or null if play goes on. */
export function scoreAfter(rules: Rules, ending: Ending, strokes: number): number | null {
  if (ending === 'holed') return strokes;
  return strokes >= rules.strokeLimit ? rules.pickUpScore : null;
}

/** Lists the scores from an ace to a pick-up. */
export const possibleScores = ({ strokeLimit, pickUpScore }: Rules): number[] => [
  ...new Set([...Array.from({ length: strokeLimit }, (_, index) => index + 1), pickUpScore]),
];

/** The ball must be finished. Its score does not tell, as a pick-up may score no more than the last stroke would have. */
export const wasPickedUp = ({ shots }: Ball): boolean => shots.at(-1)?.shot.ending !== 'holed';

export const zonesOf = ({ range }: Sheet): Zone[] => range?.zones.filter((zone) => zone.hexes.length > 0) ?? [];

export const zonesHit = (sheet: Sheet, { shots }: Pick<Ball, 'shots'>): Zone[] =>
  zonesOf(sheet).filter((zone) => shots.some(({ shot }) => shot.ending === 'rest' && zone.hexes.includes(shot.ball)));

/** A player earns the bonus by hitting every zone with a ball to spare. */
export const earnsRangeBonus = (rules: Rules, sheet: Sheet, ball: Pick<Ball, 'shots'>): boolean =>
  zonesHit(sheet, ball).length === zonesOf(sheet).length && ball.shots.length < rules.rangeBalls;

export function rangePoints(rules: Rules, sheet: Sheet, ball: Pick<Ball, 'shots'>): number {
  const bonus = earnsRangeBonus(rules, sheet, ball) ? rules.rangeBonus : 0;
  return sum(zonesHit(sheet, ball).map((zone) => zone.points)) + bonus;
}

function ballAfter({ number, sheet }: Venue, ball: Ball, shot: Shot): Ball {
  const { rules } = shot.setup;
  const shots = [...ball.shots, asNextShot(ball, shot)];
  if (number === null) {
    const isDone = shots.length === rules.rangeBalls || zonesHit(sheet, { shots }).length === zonesOf(sheet).length;
    const score = isDone ? rangePoints(rules, sheet, { shots }) : null;
    return { ...ball, at: null, strokes: shots.length, shots, score };
  }
  const strokes = ball.strokes + strokesFor(rules, shot.ending as Ending);
  const score = scoreAfter(rules, shot.ending as Ending, strokes);
  return { side: ball.side, players: ball.players, at: shot.ball, strokes, given: ball.given, shots, score };
}

/** Records a finished shot, and passes the turn to the next ball in play. */
export function recordShot(hole: HolePlay, shot: Shot): HolePlay {
  const balls = hole.balls.with(hole.turn, ballAfter(hole.venue, hole.balls[hole.turn], shot));
  const later = balls.findIndex((ball, index) => index > hole.turn && ball.score === null);
  const turn = later >= 0 ? later : balls.findIndex((ball) => ball.score === null);
  return { venue: hole.venue, isPlayoff: hole.isPlayoff, wind: hole.wind, balls, turn: turn >= 0 ? turn : hole.turn };
}

export const sidesOn = (hole: HolePlay): number[] => [...new Set(hole.balls.map((ball) => ball.side))];

/** Competitions are decided on net scores. A ball that is still in play has none, and so is beaten by any other. */
const netScore = ({ score, given }: Ball): number => (score ?? Infinity) - given;

/** Returns the balls with the lowest net score among those that are finished. */
function bestOf(balls: readonly Ball[]): Ball[] {
  const lowest = Math.min(...balls.map(netScore));
  return balls.filter((ball) => ball.score !== null && netScore(ball) === lowest);
}

/** Returns the ball that counts for a side. There are two if partners are level, and none until one has finished. */
export const countingBalls = (hole: HolePlay, side: number): Ball[] =>
  bestOf(hole.balls.filter((ball) => ball.side === side));

/** Returns a side's net score, or null if it has no finished ball. */
export function sideScore(hole: HolePlay, side: number): number | null {
  const [ball] = countingBalls(hole, side);
  return ball ? netScore(ball) : null;
}

/** Returns the sides with the lowest net score. */
export const lowestSides = (hole: HolePlay): number[] => [...new Set(bestOf(hole.balls).map((ball) => ball.side))];

/** Returns the side that had the lowest score alone, or null if none had. */
export function winnerOf(hole: HolePlay): number | null {
  const sides = lowestSides(hole);
  return sides.length === 1 ? sides[0] : null;
}

/** Tells whether a hole of a match is settled, so that no shot still to come can change who wins it. */
export function isDecided(hole: HolePlay): boolean {
  const leaders = lowestSides(hole);
  if (leaders.length === 0) return false;
  const toBeat = sideScore(hole, leaders[0]) as number;
  const open = hole.balls.filter((ball) => ball.score === null);
  const atBest = (ball: Ball): number => ball.strokes + 1 - ball.given;
  if (leaders.length > 1) return open.every((ball) => atBest(ball) >= toBeat);
  return open.every((ball) => ball.side === leaders[0] || atBest(ball) > toBeat);
}
