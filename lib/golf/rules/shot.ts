/** One shot as a pure state machine. It holds no dice, so nobody can see a roll before it is made. */

import { difference } from '../../core/dice/odds';
import { Refusal } from '../../core/file/problem';
import { indexIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, distance as hexDistance, step } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { type Field, lieAt } from '../course/field';
import { isOpenGround, isShortGrass } from '../course/terrain';
import { type Answer, isCheck, type ShotNeed, type ShotRoll } from './answers';
import { type Club, DICE, halved, LIE_RULES, type Lie, type ShotShape } from './clubs';
import { aimsFor, dropOn, type Flight, pushedWay, traceFlight } from './flight';
import { whyIllegal } from './legality';

export interface ShotSetup {
  readonly field: Field;
  readonly from: Hex;
  readonly wind: Direction;
  /** The four faces on which a check passes. */
  readonly accuracy: readonly number[];
}

export interface RollEvent {
  readonly kind: 'roll';
  readonly purpose: ShotRoll;
  readonly dice: readonly number[];
}

export interface MoveEvent {
  readonly kind: 'move';
  readonly cause: 'flight' | 'spin' | 'wind' | 'hill';
  readonly way: readonly Hex[];
}

export type ShotEvent = RollEvent | MoveEvent | { readonly kind: 'reroll' };

export type Ending = 'holed' | 'rest' | 'fluffed' | 'water' | 'out';

export interface Shot {
  readonly setup: ShotSetup;
  readonly lie: Lie;
  readonly stage: ShotRoll | 'gimme' | 'declare' | 'aim' | 'spin' | 'over';
  readonly focus: number;
  /** The stage's roll, while focus may still repeat it. */
  readonly held: readonly number[] | null;
  readonly club: Club | null;
  readonly shape: ShotShape;
  readonly distance: number;
  readonly maySpin: boolean;
  /** With the obstacles that the ball has yet to meet. */
  readonly flight: Flight | null;
  /** Once the shot is over, where the next one is played from. */
  readonly ball: Hex;
  readonly ending: Ending | null;
  readonly events: readonly ShotEvent[];
}

export const strokesFor = (ending: Ending): number => (ending === 'water' || ending === 'out' ? 2 : 1);

export const isGimme = (field: Field, ball: Hex): boolean =>
  field.cup !== null && lieAt(field, ball) === 'green' && hexDistance(ball, field.cup) === 1;

const spinsFrom = (field: Field, ball: Hex): Direction[] =>
  DIRECTIONS.filter((way) => (lieAt(field, step(ball, way)) ?? 'water') !== 'water');

export function startShot(setup: ShotSetup, focus: number): Shot {
  const lie = lieAt(setup.field, setup.from) as Lie;
  const stage = isGimme(setup.field, setup.from) ? 'gimme' : lie === 'trees' ? 'escape' : 'declare';
  return {
    setup,
    lie,
    stage,
    focus,
    held: null,
    club: null,
    shape: 'straight',
    distance: 0,
    maySpin: false,
    flight: null,
    ball: setup.from,
    ending: null,
    events: [],
  };
}

export function needOfShot(shot: Shot): ShotNeed {
  const { stage, lie, distance } = shot;
  if (shot.held) return { kind: 'focus' };
  switch (stage) {
    case 'over':
      return { kind: 'nothing' };
    case 'gimme':
      return { kind: 'gimme' };
    case 'declare':
      return { kind: 'declare', clubs: LIE_RULES[lie].clubs, shapes: LIE_RULES[lie].shapes };
    case 'aim':
      return { kind: 'aim', distance, aims: aimsFor(lie, shot.shape, distance) };
    case 'spin':
      return { kind: 'spin', directions: spinsFrom(shot.setup.field, shot.ball) };
    case 'distance':
      return { kind: 'roll', purpose: stage, dice: DICE[shot.club as Club] };
    default:
      return { kind: 'roll', purpose: stage, dice: stage === 'wind' ? 2 : 1 };
  }
}

/** The next state while it is being made. Only `answerShot` has one, so to its callers every shot is immutable. */
type Draft = { -readonly [Key in keyof Shot]: Shot[Key] };

/** Spelled out, as spreading here halves the speed of a simulation. */
function draftOf(shot: Shot): Draft {
  const { setup, lie, stage, focus, held, club, shape, distance, maySpin, flight, ball, ending, events } = shot;
  return { setup, lie, stage, focus, held, club, shape, distance, maySpin, flight, ball, ending, events };
}

function end(shot: Draft, ending: Ending, ball: Hex = shot.ball): void {
  shot.stage = 'over';
  shot.ending = ending;
  shot.ball = ball;
}

/** Takes the ball along a way and applies what it finds at the end. Returns whether the shot goes on. */
function travel(shot: Draft, cause: MoveEvent['cause'], way: readonly Hex[]): boolean {
  const { field, from } = shot.setup;
  shot.ball = way[way.length - 1];
  if (way.length > 1) shot.events = [...shot.events, { kind: 'move', cause, way }];
  const lie = lieAt(field, shot.ball);
  if (shot.ball === field.cup) end(shot, 'holed');
  else if (lie === null) end(shot, 'out', from);
  else if (lie === 'water') end(shot, 'water', dropOn(field, way));
  else if (!isOpenGround(lie)) end(shot, 'rest');
  return shot.ending === null;
}

function fly(shot: Draft, flight: Flight): void {
  shot.flight = flight;
  if (flight.obstacles.length > 0) shot.stage = flight.obstacles[0].kind;
  else if (travel(shot, 'flight', flight.way))
    shot.stage = shot.maySpin && isShortGrass(lieAt(shot.setup.field, shot.ball)) ? 'spin' : 'wind';
}

function meetObstacle(shot: Draft, passed: boolean): void {
  const { way, obstacles } = shot.flight as Flight;
  const [{ kind, index }, ...rest] = obstacles;
  // A tree stops the ball when the check fails, the cup when it passes.
  const stops = passed === (kind === 'cup');
  fly(shot, stops ? { way: way.slice(0, index + 1), obstacles: [] } : { way, obstacles: rest });
}

function goToAim(shot: Draft): void {
  if (shot.distance <= LIE_RULES[shot.lie].fluffsUpTo) end(shot, 'fluffed');
  else shot.stage = 'aim';
}

const hillUnder = ({ setup: { field }, ball }: Shot): Direction | null => field.hills[indexIn(field, ball)];

function applyRoll(shot: Draft, dice: readonly number[]): void {
  const { field, wind, accuracy } = shot.setup;
  const passed = accuracy.includes(dice[0]);
  switch (shot.stage) {
    case 'escape':
      if (passed) shot.stage = 'declare';
      else end(shot, 'fluffed');
      break;
    case 'distance':
      shot.distance = sum(dice) - LIE_RULES[shot.lie].penalty;
      if (LIE_RULES[shot.lie].checksAccuracy) shot.stage = 'accuracy';
      else goToAim(shot);
      break;
    case 'accuracy':
      shot.maySpin = passed;
      if (!passed) shot.distance = halved(shot.distance);
      goToAim(shot);
      break;
    case 'wind':
      if (!travel(shot, 'wind', pushedWay(field, shot.ball, wind, difference(dice)))) break;
      if (hillUnder(shot) === null) end(shot, 'rest');
      else shot.stage = 'hill';
      break;
    case 'hill':
      if (travel(shot, 'hill', pushedWay(field, shot.ball, hillUnder(shot) as Direction, dice[0]))) end(shot, 'rest');
      break;
    default:
      meetObstacle(shot, passed);
  }
}

function takeRoll(shot: Draft, dice: readonly number[]): void {
  const purpose = shot.stage as ShotRoll;
  shot.events = [...shot.events, { kind: 'roll', purpose, dice }];
  if (shot.focus > 0 && (purpose === 'distance' || isCheck(purpose))) shot.held = dice;
  else applyRoll(shot, dice);
}

function decideFocus(shot: Draft, reroll: boolean): void {
  const dice = shot.held as readonly number[];
  shot.held = null;
  if (reroll) {
    shot.focus--;
    shot.events = [...shot.events, { kind: 'reroll' }];
  } else {
    applyRoll(shot, dice);
  }
}

/** The shot after an answer. Throws a `Refusal` with the reason if the answer is illegal. */
export function answerShot(before: Shot, answer: Answer): Shot {
  const reason = whyIllegal(needOfShot(before), answer, before.lie);
  if (reason) throw new Refusal(reason);
  const shot = draftOf(before);
  const { field, from } = shot.setup;
  switch (answer.kind) {
    case 'roll':
      takeRoll(shot, answer.dice);
      break;
    case 'focus':
      decideFocus(shot, answer.reroll);
      break;
    case 'declare':
      shot.club = answer.club;
      shot.shape = answer.shape;
      shot.stage = 'distance';
      break;
    case 'aim':
      fly(shot, traceFlight(field, from, answer.aim, shot.distance));
      break;
    case 'spin':
      if (answer.direction === null || travel(shot, 'spin', [shot.ball, step(shot.ball, answer.direction)]))
        shot.stage = 'wind';
      break;
    default:
      travel(shot, 'flight', [from, field.cup as Hex]);
  }
  return shot;
}
