/** The casual bot is a sensible newcomer. It heads for the cup, avoids the hazards in plain view, and allows for wind and hills. */

import { MEAN_FACE } from '../../../core/dice/odds';
import { areInLine, distance, type Hex, step } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import { type Field, lieAt } from '../../course/field';
import { type Answer, KEEP, REROLL } from '../../rules/answers';
import { type Club, diceOf } from '../../rules/clubs';
import { type Aim, traceFlight } from '../../rules/flight';
import { type Lie, type LieRules, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';
import { answerShot, isSureToFluff, needOfShot, type Shot } from '../../rules/shot';
import type { Declaration } from '../solver/shot-graph';
import type { CasualPolicy } from '../solver/shot-solver';
import { HexCosts, OUT_OF_BOUNDS, OVER_THE_CUP, TREE_IN_THE_WAY } from './hex-costs';
import type { Situation } from './situation';

/** Returns the cup, or the middle of the nearest zone. */
function goalOf({ field, zones }: Situation, from: Hex): Hex {
  if (field.cup !== null) return field.cup;
  const { hexes } = lowest(zones, (zone) => distance(zone.hexes[0], from));
  return hexes[hexes.length >> 1];
}

/** The bot remembers what it has worked out for one goal, as a simulation meets the same few shots again and again. */
interface Knowledge {
  readonly costs: HexCosts;
  readonly aims: Map<string, Aim>;
}

const knowledge = new WeakMap<Field, Knowledge>();

function knowledgeFor({ rules, field }: Situation, goal: Hex): Knowledge {
  const known = knowledge.get(field);
  if (known?.costs.rules === rules && known.costs.goal === goal) return known;
  const fresh = { costs: new HexCosts(rules, field, goal), aims: new Map() };
  knowledge.set(field, fresh);
  return fresh;
}

export const usualCarry = (club: Club, rules: Rules, { penalty }: LieRules): number =>
  diceOf(rules, club) * MEAN_FACE - penalty;

/** A newcomer soon learns to leave a club in the bag that is mostly fluffed. */
function clubFor(rules: Rules, lieRules: LieRules, away: number): Club {
  const { clubs, fluffsUpTo } = lieRules;
  const carry = (club: Club): number => usualCarry(club, rules, lieRules);
  const sound = clubs.filter((club) => carry(club) > fluffsUpTo);
  return sound.length > 0
    ? lowest(sound, (club) => Math.abs(carry(club) - away))
    : lowest(clubs, (club) => -carry(club));
}

function declare(costs: HexCosts, from: Hex): Declaration {
  const { rules, field, goal } = costs;
  const lieRules = rulesFrom(rules, lieAt(field, from) as Lie);
  const club = rules.curves
    ? clubFor(rules, lieRules, distance(from, goal))
    : lowest(lieRules.clubs, (each) => costs.ofStraightShot(from, each));
  const shape = areInLine(from, goal) || !lieRules.shapes.includes('curved') ? 'straight' : 'curved';
  return { kind: 'declare', club, shape };
}

const landingCost = (costs: HexCosts, { setup, lieRules }: Shot, hex: Hex): number =>
  costs.ofLanding(hex, setup.wind, lieRules.wind);

function aimCost(costs: HexCosts, shot: Shot, aim: Aim): number {
  const { way, obstacles } = traceFlight(costs.field, shot.ball, aim, shot.distance);
  return obstacles.reduce(
    (cost, { kind }) => cost + (kind === 'tree' ? TREE_IN_THE_WAY : OVER_THE_CUP),
    landingCost(costs, shot, way[way.length - 1]),
  );
}

function bestAim(known: Knowledge, shot: Shot, aims: readonly Aim[]): Aim {
  const key = `${shot.ball} ${shot.setup.wind} ${shot.distance} ${shot.shape}`;
  const aim = known.aims.get(key) ?? lowest(aims, (each) => aimCost(known.costs, shot, each));
  known.aims.set(key, aim);
  return aim;
}

/** Focus goes on what feels like bad luck: a fluff, a failed check that hurts, or a feeble long shot. */
function wantsReroll(shot: Shot, goal: Hex): boolean {
  if (isSureToFluff(shot)) return false;
  const kept = answerShot(shot, KEEP);
  const away = distance(shot.setup.from, goal);
  if (isSureToFluff(kept)) return true;
  if (shot.stage === 'distance') {
    const carry = usualCarry(shot.club as Club, shot.setup.rules, shot.lieRules);
    return away > carry && kept.distance < 0.6 * carry;
  }
  const failed = !shot.setup.accuracy.includes(shot.held?.[0] ?? 0);
  return failed && (shot.stage !== 'accuracy' || Math.abs(away - kept.distance) > Math.abs(away - shot.distance) + 2);
}

/** On a hole the choice never changes, and a simulation asks in every round. */
const knownTees = new WeakMap<Field, Hex>();

function nearestTee(situation: Situation): Hex {
  const { field } = situation;
  const tee = knownTees.get(field) ?? lowest(field.tees, (each) => distance(each, goalOf(situation, each)));
  if (field.cup !== null) knownTees.set(field, tee);
  return tee;
}

export function casual(situation: Situation): Answer {
  const { shot } = situation;
  if (!shot) return { kind: 'tee', hex: nearestTee(situation) };
  const goal = goalOf(situation, shot.setup.from);
  const known = knowledgeFor(situation, goal);
  const need = needOfShot(shot);
  switch (need.kind) {
    case 'declare':
      return declare(known.costs, shot.ball);
    case 'aim':
      return { kind: 'aim', aim: bestAim(known, shot, need.aims) };
    case 'spin':
      return {
        kind: 'spin',
        direction: lowest([null, ...need.directions], (way) =>
          landingCost(known.costs, shot, way === null ? shot.ball : step(shot.ball, way)),
        ),
      };
    case 'focus':
      return wantsReroll(shot, goal) ? REROLL : KEEP;
    default:
      return { kind: 'gimme' };
  }
}

/** Describes the same player on a hole and without focus, so that the solver can work out its scores exactly. */
export function casualPolicy(rules: Rules, field: Field): CasualPolicy {
  const costs = new HexCosts(rules, field, field.cup as Hex);
  return {
    landing: (hex, wind, strength) => costs.ofLanding(hex, wind, strength),
    out: OUT_OF_BOUNDS,
    tree: TREE_IN_THE_WAY,
    overTheCup: OVER_THE_CUP,
    declare: (from) => declare(costs, from),
  };
}
