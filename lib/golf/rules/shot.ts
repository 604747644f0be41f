/** One shot is a pure state machine. It holds no dice, so nobody can see a roll before it is made. */

import { Refusal } from '../../core/file/problem';
import { indexIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, distance as hexDistance, step } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { type Field, isDry, lieAt } from '../course/field';
import { isOpenGround, isShortGrass } from '../course/terrain';
import { type Answer, isCheck, type ShotNeed, type ShotRoll } from './answers';
import { canFailChecks } from './checks';
import { type Club, diceOf, halved, type ShotShape } from './clubs';
import { aimsFor, dropOn, type Flight, pushedWay, traceFlight } from './flight';
import { whyIllegal } from './legality';
import { isPutt, type Lie, type LieRules, mustEscape, rulesFrom } from './lies';
import type { Rules } from './rulebook';
import { WIND_DICE, windSpeed } from './wind';

export interface ShotSetup {
  readonly rules: Rules;
  readonly field: Field;
  readonly from: Hex;
  readonly wind: Direction;
  /** The faces on which a check passes. */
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
  readonly lieRules: LieRules;
  readonly stage: ShotRoll | 'gimme' | 'declare' | 'aim' | 'spin' | 'over';
  readonly focus: number;
  /** The dice of the current stage are held here while focus may still repeat their roll. */
  readonly held: readonly number[] | null;
  readonly club: Club | null;
  readonly shape: ShotShape;
  readonly distance: number;
  readonly maySpin: boolean;
  /** The flight lists only the obstacles that the ball has yet to meet. */
  readonly flight: Flight | null;
  /** Once the shot is over, the next one is played from this hex. */
  readonly ball: Hex;
  readonly ending: Ending | null;
  readonly events: readonly ShotEvent[];
}

export const strokesFor = (rules: Rules, ending: Ending): number =>
  ending === 'water' ? rules.waterCost : ending === 'out' ? rules.outCost : 1;

export const isGimme = (rules: Rules, field: Field, ball: Hex): boolean =>
  field.cup !== null &&
  ball !== field.cup &&
  isPutt(lieAt(field, ball)) &&
  hexDistance(ball, field.cup) <= rules.gimmeHexes;

/** The accuracy check comes before a shot is called fluffed, but no result of it can save a roll that is too short. */
export const isSureToFluff = ({ ending, stage, distance, lieRules }: Shot): boolean =>
  ending === 'fluffed' || (stage === 'accuracy' && distance <= lieRules.fluffsUpTo);

const spinsFrom = (field: Field, ball: Hex): Direction[] => DIRECTIONS.filter((way) => isDry(field, step(ball, way)));

export function startShot(setup: ShotSetup, focus: number): Shot {
  const { rules, field, from } = setup;
  const lie = lieAt(field, from) as Lie;
  const stage = isGimme(rules, field, from) ? 'gimme' : mustEscape(lie) && canFailChecks(rules) ? 'escape' : 'declare';
  return {
    setup,
    lie,
    lieRules: rulesFrom(rules, lie),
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

/** Returns how many dice the stage rolls, which is 0 if it is a choice. */
function diceOfStage({ stage, setup, club }: Shot): number {
  if (stage === 'distance') return diceOf(setup.rules, club as Club);
  return stage === 'wind' ? WIND_DICE : Number(stage === 'hill' || isCheck(stage));
}

export function needOfShot(shot: Shot): ShotNeed {
  const { stage, lieRules, distance } = shot;
  if (shot.held) return { kind: 'focus' };
  switch (stage) {
    case 'over':
      return { kind: 'nothing' };
    case 'gimme':
      return { kind: 'gimme' };
    case 'declare':
      return { kind: 'declare', clubs: lieRules.clubs, shapes: lieRules.shapes };
    case 'aim':
      return { kind: 'aim', distance, aims: aimsFor(lieRules, shot.shape, distance) };
    case 'spin':
      return { kind: 'spin', directions: spinsFrom(shot.setup.field, shot.ball) };
    default:
      return { kind: 'roll', purpose: stage, dice: diceOfStage(shot) };
  }
}

/** The next state while it is being made. Only this file changes one, so to all others every shot is immutable. */
type MutableShot = { -readonly [Key in keyof Shot]: Shot[Key] };

/** A shot with this list of events records none. */
const UNRECORDED: readonly ShotEvent[] = [];

function record(shot: MutableShot, event: ShotEvent): void {
  if (shot.events !== UNRECORDED) shot.events = [...shot.events, event];
}

/** The fields are listed one by one, as a spread here halves the speed of a simulation. */
function mutableCopy(shot: Shot): MutableShot {
  const { setup, lie, lieRules, stage, focus, held, club, shape, distance, maySpin, flight, ball, ending, events } =
    shot;
  return { setup, lie, lieRules, stage, focus, held, club, shape, distance, maySpin, flight, ball, ending, events };
}

/** Returns the same shot with other focus points to spend. */
export const withFocus = (shot: Shot, focus: number): Shot =>
  focus === shot.focus ? shot : Object.assign(mutableCopy(shot), { focus });

function end(shot: MutableShot, ending: Ending, ball: Hex = shot.ball): void {
  shot.stage = 'over';
  shot.ending = ending;
  shot.ball = ball;
}

/** Takes the ball along a way and applies what it finds at the end. Returns whether the shot goes on. */
function travel(shot: MutableShot, cause: MoveEvent['cause'], way: readonly Hex[]): boolean {
  const { field, from } = shot.setup;
  shot.ball = way[way.length - 1];
  if (way.length > 1) record(shot, { kind: 'move', cause, way });
  const lie = lieAt(field, shot.ball);
  if (shot.ball === field.cup) end(shot, 'holed');
  else if (lie === null) end(shot, 'out', from);
  else if (lie === 'water') end(shot, 'water', dropOn(field, way));
  else if (!isOpenGround(lie)) end(shot, 'rest');
  return shot.ending === null;
}

const hillUnder = ({ setup: { field }, ball }: Shot): Direction | null => field.hills[indexIn(field, ball)];

function goToHill(shot: MutableShot): void {
  if (hillUnder(shot) === null) end(shot, 'rest');
  else shot.stage = 'hill';
}

function goToWind(shot: MutableShot): void {
  if (shot.lieRules.wind === 'none') goToHill(shot);
  else shot.stage = 'wind';
}

function land(shot: MutableShot, way: readonly Hex[]): void {
  if (!travel(shot, 'flight', way)) return;
  if (shot.maySpin && isShortGrass(lieAt(shot.setup.field, shot.ball))) shot.stage = 'spin';
  else goToWind(shot);
}

function fly(shot: MutableShot, flight: Flight): void {
  shot.flight = flight;
  if (flight.obstacles.length > 0) shot.stage = flight.obstacles[0].kind;
  else land(shot, flight.way);
}

function meetObstacle(shot: MutableShot, passed: boolean): void {
  const { way, obstacles } = shot.flight as Flight;
  const [{ kind, index }, ...rest] = obstacles;
  // A tree stops the ball when the check fails, the cup when it passes.
  const stops = passed === (kind === 'cup');
  fly(shot, stops ? { way: way.slice(0, index + 1), obstacles: [] } : { way, obstacles: rest });
}

function goToAim(shot: MutableShot): void {
  if (shot.distance <= shot.lieRules.fluffsUpTo) end(shot, 'fluffed');
  else shot.stage = 'aim';
}

function applyRoll(shot: MutableShot, dice: readonly number[]): void {
  const { rules, field, wind, accuracy } = shot.setup;
  const passed = accuracy.includes(dice[0]);
  switch (shot.stage) {
    case 'escape':
      if (passed) shot.stage = 'declare';
      else end(shot, 'fluffed');
      break;
    case 'distance':
      shot.distance = sum(dice) - shot.lieRules.penalty;
      if (shot.lieRules.checksAccuracy) shot.stage = 'accuracy';
      else goToAim(shot);
      break;
    case 'accuracy':
      shot.maySpin = passed && rules.spin;
      if (!passed) shot.distance = halved(shot.distance);
      goToAim(shot);
      break;
    case 'wind':
      if (travel(shot, 'wind', pushedWay(field, shot.ball, wind, windSpeed(shot.lieRules.wind, dice)))) goToHill(shot);
      break;
    case 'hill':
      if (travel(shot, 'hill', pushedWay(field, shot.ball, hillUnder(shot) as Direction, dice[0]))) end(shot, 'rest');
      break;
    default:
      meetObstacle(shot, passed);
  }
}

function takeRoll(shot: MutableShot, dice: readonly number[]): void {
  const purpose = shot.stage as ShotRoll;
  record(shot, { kind: 'roll', purpose, dice });
  if (shot.focus > 0 && (purpose === 'distance' || isCheck(purpose))) shot.held = dice;
  else applyRoll(shot, dice);
}

function decideFocus(shot: MutableShot, reroll: boolean): void {
  const dice = shot.held as readonly number[];
  shot.held = null;
  if (reroll) {
    shot.focus--;
    record(shot, { kind: 'reroll' });
  } else {
    applyRoll(shot, dice);
  }
}

function applyAnswer(shot: MutableShot, answer: Answer): void {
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
        goToWind(shot);
      break;
    default:
      travel(shot, 'flight', [from, field.cup as Hex]);
  }
}

function passCertainChecks(shot: MutableShot): void {
  while (!canFailChecks(shot.setup.rules) && isCheck(shot.stage)) applyRoll(shot, shot.setup.accuracy);
}

/** Returns the shot after an answer. Throws a `Refusal` with the reason if the answer is illegal. */
export function answerShot(before: Shot, answer: Answer): Shot {
  const reason = whyIllegal(needOfShot(before), answer, before.lie);
  if (reason) throw new Refusal(reason);
  const shot = mutableCopy(before);
  applyAnswer(shot, answer);
  passCertainChecks(shot);
  return shot;
}

/**
 * Plays a whole shot at the pace of a simulation: one state is changed in place, no events are kept, and the answers
 * are trusted to be legal. So `choose` must not hold on to the shot that it is shown.
 */
export function playShot(
  setup: ShotSetup,
  focus: number,
  roll: (dice: number) => readonly number[],
  choose: (shot: Shot) => Answer,
): Shot {
  const shot: MutableShot = startShot(setup, focus);
  shot.events = UNRECORDED;
  while (shot.ending === null) {
    const dice = shot.held ? 0 : diceOfStage(shot);
    if (dice > 0) takeRoll(shot, roll(dice));
    else applyAnswer(shot, choose(shot));
    passCertainChecks(shot);
  }
  return shot;
}
