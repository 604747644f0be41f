import { distance, step } from '@/lib/core/hex/hex';
import { hexName } from '@/lib/core/hex/names';
import { sentences } from '@/lib/core/language/catalog';
import { sum } from '@/lib/core/numbers';
import { capitalize, count, countInWords, formatClock, listAnd } from '@/lib/core/words';
import type { Answer } from '@/lib/golf/rules/answers';
import { describeOutcome, explainLie, venueName } from '@/lib/golf/rules/commentary';
import { crossesCup, traceFlight } from '@/lib/golf/rules/flight';
import { type Game, needOf } from '@/lib/golf/rules/game';
import { zonesOf } from '@/lib/golf/rules/hole';
import { describePlace } from '@/lib/golf/rules/narration';
import { type GameSetup, hasHandicaps, sideName } from '@/lib/golf/rules/setup';
import type { Shot } from '@/lib/golf/rules/shot';
import { leadersOf, totalOf } from '@/lib/golf/rules/standings';
import { COMPETITION_NAMES } from '../competitions';
import { hasChoiceOfClub, type Scene, zonesScored } from './scene';

export const describeCompetition = ({ competition, rules }: GameSetup): string =>
  ({
    stroke: 'The fewest strokes win. A tie goes to a play-off.',
    match: 'The side that wins the most holes wins.',
    stableford: `Par earns ${count(rules.parPoints, 'point')}, and each stroke fewer earns one more. The most points win.`,
    speed: 'Each player goes around alone, against the clock.',
    range: `${capitalize(countInWords(rules.rangeBalls, 'ball'))} each, to land in the zones. The most points win.`,
  })[competition];

export const describeTotal = (setup: GameSetup, total: number): string =>
  ({
    stroke: count(total, hasHandicaps(setup) ? 'net stroke' : 'stroke'),
    match: `${count(total, 'hole')} won`,
    stableford: count(total, 'point'),
    range: count(total, 'point'),
    speed: `a time of ${formatClock(total)}`,
  })[setup.competition];

export function describeResult(game: Game): string {
  const leaders = leadersOf(game);
  const amount = describeTotal(game.setup, totalOf(game, leaders[0]));
  const names = listAnd(leaders.map((side) => sideName(game.setup, side)));
  const ending = game.setup.sides === 'singles' ? 's' : '';
  if (leaders.length > 1) return `${names} end level, with ${amount}.`;
  if (game.setup.players.length === (ending ? 1 : 2)) return `${names} finish${ending && 'es'} with ${amount}.`;
  return `${names} win${ending} with ${amount}${game.played.some((hole) => hole.isPlayoff) ? ', after a play-off' : ''}.`;
}

const MOST_NAMED = 4;

/** Gives a line for the list of past games. */
export function describeProgress(game: Game): string {
  const { setup, hole, played } = game;
  const name = COMPETITION_NAMES[setup.competition];
  if (needOf(game).kind === 'nothing') return `${name}: ${describeResult(game)}`;
  const who =
    setup.players.length > MOST_NAMED
      ? count(setup.players.length, 'player')
      : listAnd(setup.players.map((player) => player.name));
  const last = played.at(-1);
  if (!hole) return `${name}: ${who}, ${last ? `after ${venueName(last.venue)}` : 'before the first tee'}.`;
  const shots = sum(hole.balls.map((ball) => ball.shots.length));
  return `${name}: ${who}, ${shots > 0 ? `${count(shots, 'shot')} into` : 'at the start of'} ${venueName(hole.venue)}.`;
}

export function describeGoal(scene: Scene): string {
  const { field, sheet } = scene.venue;
  if (field.cup !== null) return `The cup is at ${hexName(field.cup)}.`;
  const zones = zonesOf(sheet).length;
  return `${zonesScored(scene).length} of ${count(zones, 'zone')} hit.`;
}

export function describeLie(scene: Scene, shot: Shot): string {
  const { game, venue } = scene;
  const { cup } = shot.setup.field;
  const away = cup === null ? '' : `, ${count(distance(shot.ball, cup), 'hex', 'hexes')} from the cup`;
  const more = cup === null ? describeGoal(scene) : explainLie(game, venue, shot.ball);
  return `The ball lies ${describePlace(shot, shot.ball)}${away}. ${more ?? ''}`.trim();
}

/** Where the club was not asked for, nothing has told of the lie yet. */
export const describeAiming = (scene: Scene, shot: Shot): string =>
  sentences(
    !hasChoiceOfClub(shot) && describeLie(scene, shot),
    `This shot goes exactly ${count(shot.distance, 'hex', 'hexes')}.`,
    `To aim elsewhere, tap a yellow hex${shot.maySpin ? ', or a dot for spin' : ''}.`,
  );

export const describeStop = (shot: Shot): string => `The ball stops ${describePlace(shot, shot.ball)}.`;

/** Describes a shot that will be over once its last roll is kept. */
export function describeEndOf({ hole, latest }: Scene, shot: Shot): string {
  const outcome = hole && latest && describeOutcome(hole, latest);
  return outcome ?? describeStop(shot);
}

/** Words a choice as the object of a sentence, such as "a curved iron". */
export function describeChoice({ shot }: Game, answer: Answer): string {
  if (answer.kind === 'tee') return `the tee at ${hexName(answer.hex)}`;
  if (answer.kind === 'declare') return `a ${answer.shape} ${answer.club}`;
  if (answer.kind === 'focus') return answer.reroll ? 'a reroll' : 'keeping the roll';
  if (shot && answer.kind === 'spin')
    return answer.direction === null ? 'no spin' : `spin to ${hexName(step(shot.ball, answer.direction))}`;
  if (!shot || answer.kind !== 'aim') return 'the gimme';
  const flight = traceFlight(shot.setup.field, shot.ball, answer.aim, shot.distance);
  const end = flight.way[shot.distance];
  return crossesCup(flight) ? `a putt over the cup toward ${hexName(end)}` : `a landing ${describePlace(shot, end)}`;
}
