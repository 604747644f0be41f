/** Tells a shot in plain words. */

import { difference } from '../../core/dice/odds';
import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { DIRECTION_WORDS, hexName } from '../../core/hex/names';
import { sum } from '../../core/numbers';
import { count } from '../../core/words';
import { lieAt } from '../course/field';
import type { Check } from './answers';
import { movesOf } from './forecast';
import { type Ball, wasPickedUp } from './hole';
import type { MoveEvent, RollEvent, Shot, ShotEvent } from './shot';
import { windSpeed } from './wind';
import { costOf, gimmeReach } from './wording';

const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

const CHECK_WORDS: Record<Check, readonly [name: string, passed: string, failed: string]> = {
  escape: ['Escape check', 'the way out of the trees is clear', 'the trees are in the way'],
  accuracy: ['Accuracy check', 'a clean hit', 'the distance is halved'],
  tree: ['Tree check', 'the ball clears the trees', 'the ball hits a tree'],
  cup: ['Cup check', 'the ball drops', 'the ball runs past the cup'],
};

/** Sand, trees, water or the boundary may end the way of a ball that wind or a hill pushes. */
function stoppedShort(shot: Shot, cause: MoveEvent['cause'], rolled: number): string | null {
  const move = movesOf(shot).find((each) => each.cause === cause);
  return move && move.way.length <= rolled ? `but the ball goes only ${hexes(move.way.length - 1)}` : null;
}

function describeWind(shot: Shot, dice: readonly number[]): string {
  const speed = windSpeed(shot.lieRules.wind, dice);
  if (speed === 0) return difference(dice) === 0 ? 'no difference, so calm' : 'too little to move the ball';
  const toward = `to the ${DIRECTION_WORDS[shot.setup.wind]}`;
  const stop = stoppedShort(shot, 'wind', speed);
  return stop ? `a speed of ${speed} ${toward}, ${stop}` : `${hexes(speed)} ${toward}`;
}

function describeDistance({ lie, lieRules: { penalty, fluffsUpTo } }: Shot, dice: readonly number[]): string {
  const distance = Math.max(0, sum(dice) - penalty);
  const taken = penalty > 0 ? ` − ${penalty} for the ${lie}` : '';
  const working = dice.length > 1 || taken ? `${dice.join(' + ')}${taken} makes ` : '';
  return `${working}${hexes(distance)}${distance <= fluffsUpTo ? `, too short to leave the ${lie}` : ''}`;
}

function describeRoll(shot: Shot, { purpose, dice }: RollEvent): string {
  const { lieRules, setup } = shot;
  if (purpose === 'hill') {
    const stop = stoppedShort(shot, 'hill', dice[0]);
    return `Hill roll: ${dice[0]}${stop ? `, ${stop}` : ''}.`;
  }
  if (purpose === 'wind')
    return `Wind roll ${dice.join(' and ')}${lieRules.wind === 'light' ? ', halved' : ''}: ${describeWind(shot, dice)}.`;
  if (purpose === 'distance') return `Distance: ${describeDistance(shot, dice)}.`;
  const [name, passed, failed] = CHECK_WORDS[purpose];
  return setup.accuracy.includes(dice[0])
    ? `${name} passed with a ${dice[0]}: ${passed}.`
    : `${name} failed with a ${dice[0]}: ${failed}.`;
}

/** Returns a phrase such as "on the green". */
export function describeGround({ setup: { field } }: Shot, hex: Hex): string {
  const lie = lieAt(field, hex);
  if (lie === null) return 'out of bounds';
  return hex === field.cup ? 'in the cup' : `${lie === 'green' || lie === 'fairway' ? 'on' : 'in'} the ${lie}`;
}

/** Returns a phrase such as "on the green at C4". */
export function describePlace(shot: Shot, hex: Hex): string {
  const { field } = shot.setup;
  if (!contains(field, hex)) return 'off the page';
  return hex === field.cup ? 'in the cup' : `${describeGround(shot, hex)} at ${hexName(hex)}`;
}

const MOVE_WORDS: Record<MoveEvent['cause'], readonly [subject: string, link: string]> = {
  flight: ['The ball travels', ' and ends'],
  spin: ['Spin moves it', ', and it ends'],
  wind: ['The wind carries it', ', and it ends'],
  hill: ['It rolls downhill', ' and ends'],
};

function describeMove(shot: Shot, { cause, way }: MoveEvent): string {
  const [subject, link] = MOVE_WORDS[cause];
  return `${subject} ${hexes(way.length - 1)}${link} ${describePlace(shot, way[way.length - 1])}.`;
}

function describeFluff({ lie, lieRules, club }: Shot): string {
  if (club === null) return 'Fluffed: the ball stays in the trees.';
  if (lie === 'sand') return `Fluffed: it takes more than a ${lieRules.fluffsUpTo} to get the ball out of the sand.`;
  return `Fluffed: a shot from the ${lie} needs a distance of at least ${lieRules.fluffsUpTo + 1}. The ball stays.`;
}

/** Says what a lost ball costs, or returns null for any other ending. */
export function describePenalty({ ending, setup: { rules } }: Shot): string | null {
  if (ending !== 'water' && ending !== 'out') return null;
  return `${ending === 'water' ? 'Water' : 'Out of bounds'} costs ${costOf(rules, ending)}.`;
}

/** Says how the shot ended for a ball that plays on, or is holed. */
export function describeEnding(shot: Shot): string | null {
  switch (shot.ending) {
    case 'holed':
      return 'In the cup!';
    case 'fluffed':
      return describeFluff(shot);
    case 'water':
      return `${describePenalty(shot)} The ball is dropped ${describePlace(shot, shot.ball)}.`;
    case 'out':
      return `${describePenalty(shot)} The ball goes back to ${hexName(shot.ball)}.`;
    default:
      return null;
  }
}

export function describeEvent(shot: Shot, event: ShotEvent): string {
  if (event.kind === 'reroll') return 'A focus point buys a new roll.';
  return event.kind === 'roll' ? describeRoll(shot, event) : describeMove(shot, event);
}

/** Lists a shot's rolls, without those that focus has replaced. */
export const keptRolls = ({ events }: Shot): RollEvent[] =>
  events.filter((event, index): event is RollEvent => event.kind === 'roll' && events[index + 1]?.kind !== 'reroll');

export const isTapIn = ({ club, ending }: Shot): boolean => club === null && ending === 'holed';

export const describeTapIn = ({ setup }: Shot): string =>
  `The ball lies ${gimmeReach(setup.rules.gimmeHexes)}, so it is tapped in with no roll.`;

/** Returns a sentence for each thing that has happened so far. */
export function narrate(shot: Shot, ending = describeEnding(shot)): string[] {
  const lines = isTapIn(shot) ? [describeTapIn(shot)] : shot.events.map((event) => describeEvent(shot, event));
  return ending ? [...lines, ending] : lines;
}

const SCORE_NAMES: Record<number, string> = {
  '-3': 'albatross',
  '-2': 'eagle',
  '-1': 'birdie',
  0: 'par',
  1: 'bogey',
  2: 'double bogey',
};

/** Names the score of a ball that has finished a hole. */
export function scoreName(ball: Ball, par: number): string {
  const score = ball.score as number;
  if (wasPickedUp(ball)) return 'picked up at the stroke limit';
  if (score === 1) return 'hole in one';
  return SCORE_NAMES[score - par] ?? `${Math.abs(score - par)} ${score > par ? 'over' : 'under'} par`;
}
