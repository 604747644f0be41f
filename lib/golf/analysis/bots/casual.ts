/** A sensible newcomer: heads for the cup, avoids the hazards in plain view, and ignores the wind. */

import { MEAN_FACE } from '../../../core/dice/odds';
import { areInLine, distance, type Hex, step } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import { type Field, lieAt } from '../../course/field';
import type { Terrain } from '../../course/terrain';
import { type Answer, KEEP, REROLL } from '../../rules/answers';
import { type Club, diceOf } from '../../rules/clubs';
import { type Aim, traceFlight } from '../../rules/flight';
import { type LieRules, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';
import { answerShot, needOfShot, type Shot } from '../../rules/shot';
import type { Declaration } from '../solver/plan';
import type { Tastes } from '../solver/shot-solver';
import type { Situation } from './situation';

/** How much a newcomer dislikes each lie, in hexes of distance. */
const DISLIKE: Record<Terrain, number> = { green: 0, fairway: 1.5, rough: 4.5, sand: 7, trees: 9, water: 40, out: 45 };
const TREE_IN_THE_WAY = 3;
const OVER_THE_CUP = -20;
const IN_THE_CUP = -40;

/** The cup, or the middle of the nearest zone. */
function goalOf({ field, zones }: Situation, from: Hex): Hex {
  if (field.cup !== null) return field.cup;
  const { hexes } = lowest(zones, (zone) => distance(zone.hexes[0], from));
  return hexes[hexes.length >> 1];
}

function costAt({ field }: Situation, goal: Hex, hex: Hex): number {
  if (hex === goal) return IN_THE_CUP;
  return distance(hex, goal) + DISLIKE[lieAt(field, hex) ?? 'out'];
}

const usualCarry = (club: Club, rules: Rules, { penalty }: LieRules): number =>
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

function declare(rules: Rules, lieRules: LieRules, away: number, isInLine: boolean): Declaration {
  const shape = isInLine || !lieRules.shapes.includes('curved') ? 'straight' : 'curved';
  return { kind: 'declare', club: clubFor(rules, lieRules, away), shape };
}

function aimCost(situation: Situation, shot: Shot, goal: Hex, aim: Aim): number {
  const { way, obstacles } = traceFlight(situation.field, shot.ball, aim, shot.distance);
  return obstacles.reduce(
    (cost, { kind }) => cost + (kind === 'tree' ? TREE_IN_THE_WAY : OVER_THE_CUP),
    costAt(situation, goal, way[way.length - 1]),
  );
}

/** A simulation meets the same few shots again and again, and weighing the aims is most of its work. */
const knownAims = new WeakMap<Field, Map<string, Aim>>();

function bestAim(situation: Situation, shot: Shot, goal: Hex, aims: readonly Aim[]): Aim {
  const known = knownAims.get(situation.field) ?? new Map<string, Aim>();
  const key = `${shot.ball} ${goal} ${shot.distance} ${shot.shape}`;
  const aim = known.get(key) ?? lowest(aims, (each) => aimCost(situation, shot, goal, each));
  knownAims.set(situation.field, known.set(key, aim));
  return aim;
}

/** Focus goes on what feels like bad luck: a fluff, a failed check that hurts, or a feeble long shot. */
function wantsReroll(shot: Shot, goal: Hex): boolean {
  const kept = answerShot(shot, KEEP);
  const away = distance(shot.setup.from, goal);
  if (kept.ending === 'fluffed') return true;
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
  const need = needOfShot(shot);
  switch (need.kind) {
    case 'declare':
      return declare(situation.rules, shot.lieRules, distance(shot.ball, goal), areInLine(shot.ball, goal));
    case 'aim':
      return { kind: 'aim', aim: bestAim(situation, shot, goal, need.aims) };
    case 'spin':
      return {
        kind: 'spin',
        direction: lowest([null, ...need.directions], (way) =>
          costAt(situation, goal, way === null ? shot.ball : step(shot.ball, way)),
        ),
      };
    case 'focus':
      return wantsReroll(shot, goal) ? REROLL : KEEP;
    default:
      return { kind: 'gimme' };
  }
}

/** The same player on a hole and without focus, in the form from which the solver works out the scores exactly. */
export const casualTastes = (rules: Rules): Tastes => ({
  dislikes: DISLIKE,
  holed: IN_THE_CUP,
  tree: TREE_IN_THE_WAY,
  overTheCup: OVER_THE_CUP,
  declare: (lie, away, isInLine) => declare(rules, rulesFrom(rules, lie), away, isInLine),
});
