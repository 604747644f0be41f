/** Says what the coach's figures mean, in a designer's words. docs/coach.md explains each threshold. */

import { distance, type Hex } from '../../core/hex/hex';
import { DIRECTION_WORDS, hexName } from '../../core/hex/names';
import { groupBy } from '../../core/lists';
import { capitalize, listAnd, listOr, percent } from '../../core/words';
import type { GolfFinding } from '../analysis/findings';
import { type Hole, teesAndCupOf } from '../course/course';
import { type Choice, disasterChance, goalOf, risksOf, type Way } from './choice';
import type { Coaching, Measures } from './coaching';
import { HAZARD_NAMES, type PricedHazard } from './hazards';
import { areTwoWays, CLEARLY_BETTER, windSwingOf, windsFavoring } from './two-ways';

/** Hazards that cost fewer strokes than this are scenery. */
export const WORTH_FEARING = 0.15;
export const MOST_ACES = 0.15;

/** A hazard this near the cup guards the green. */
export const GREENSIDE = 5;
const LEAST_HOLES_ALIKE = 3;
const SHARE_ALIKE = 0.75;

export type Character = 'dull' | 'test' | 'choice' | 'risk-and-reward';

export const CHARACTER_NAMES: Record<Character, string> = {
  dull: 'Dull',
  test: 'A test of nerve',
  choice: 'Two ways to play',
  'risk-and-reward': 'Risk and reward',
};

export function characterOf({
  hazardCost,
  boundsCost = 0,
  choiceStrength,
}: Pick<Coaching, 'hazardCost' | 'choiceStrength'> & Partial<Coaching>): Character {
  const isFeared = hazardCost + boundsCost >= WORTH_FEARING;
  if (areTwoWays(choiceStrength)) return isFeared ? 'risk-and-reward' : 'choice';
  return isFeared ? 'test' : 'dull';
}

/** Tells whether a hole has two ways, each of which is clearly the better one in some wind. */
export const doesWindDecide = (measures: Pick<Measures, 'choiceStrength' | 'ways'>): boolean =>
  areTwoWays(measures.choiceStrength) && windSwingOf(measures) >= CLEARLY_BETTER;

export const hasRealChoice = (measures: Measures): boolean =>
  characterOf(measures) === 'risk-and-reward' && doesWindDecide(measures);

/** Writes two decimals, and never "-0.00". */
export const strokes = (amount: number): string => (Math.abs(amount) < 0.005 ? 0 : amount).toFixed(2).replace('-', '−');

export const signed = (amount: number): string => (amount >= 0.005 ? '+' : '') + strokes(amount);

export const hazardName = ({ terrain, hexes }: PricedHazard): string =>
  `${HAZARD_NAMES[terrain]} at ${hexName(hexes[0])}`;

function aboutHazards({ hazardCost, boundsCost, hazards, unpriced }: Coaching): string {
  if (boundsCost > Math.max(hazardCost, WORTH_FEARING / 2))
    return `The boundary is the danger: it costs ${strokes(boundsCost)} strokes.`;
  if (hazards.length + unpriced === 0 && Math.abs(hazardCost) < 0.005) return 'No hazard comes into play.';
  if (hazardCost <= -0.005)
    return `Its hazards even help, by ${strokes(-hazardCost)} strokes: sand and trees stop a ball from running away.`;
  if (hazardCost + boundsCost < WORTH_FEARING)
    return `Its hazards are scenery: together they cost ${strokes(hazardCost)} strokes.`;
  const dearest = hazards.length > 1 ? `, most of all the ${hazardName(hazards[0])}` : '';
  return `Its hazards cost ${strokes(hazardCost)} strokes${dearest}.`;
}

/** Below this, the other way is none that a player would notice. */
export const WORTH_MENTIONING = 0.17;

const windWords = (winds: readonly number[]): string => listOr(winds.map((wind) => DIRECTION_WORDS[wind]));

const goingTo = (way: Way): string => `${way.name} to ${hexName(goalOf(way))}`;

function aboutTwoWays({ ways, stroke }: Choice): string {
  const shot = `The ${stroke === 1 ? 'tee' : 'second'} shot`;
  const favored = ways.filter((way) => windsFavoring(way).length > 0);
  const [first, second] = favored.map((way) => windWords(windsFavoring(way)));
  if (favored.length === 2)
    return `${shot} should go ${goingTo(ways[0])} in a wind to the ${first}, and ${goingTo(ways[1])} in one to the ${second}.`;
  const both = `${shot} can go ${listOr(ways.map(goingTo))}`;
  if (favored.length === 0) return `${both}, and neither way is clearly better.`;
  const isAlways = windsFavoring(favored[0]).length === favored[0].leads.length;
  return isAlways
    ? `${both}, but the ${favored[0].name} way is always better.`
    : `${both}. The ${favored[0].name} way is better in a wind to the ${first}, and as good in the others.`;
}

function aboutOneWay(choice: Choice | null): string {
  if (!choice || choice.freedom < WORTH_MENTIONING) return 'There is only one way to play it.';
  const [better, worse] = choice.ways.toSorted((a, b) => a.mean - b.mean);
  if (worse.mean - better.mean < WORTH_FEARING)
    return `There is a second way, but the dice leave the choice open in only ${percent(choice.freedom)} of rounds.`;
  return `Nobody would go ${goingTo(worse)}: that way loses ${strokes(worse.mean - better.mean)} strokes.`;
}

/** Says what there is to choose, and what to fear. A choice comes first, if there is one. */
export function verdictOf(coaching: Coaching): string {
  const { choice } = coaching;
  return choice && areTwoWays(choice.strength)
    ? `${aboutTwoWays(choice)} ${aboutHazards(coaching)}`
    : `${aboutHazards(coaching)} ${aboutOneWay(choice)}`;
}

/** Calls one way safe and the other bold only if their chances of a disaster differ. */
export function riskWords(choice: Choice, par: number): string {
  const { safe, bold, isEven } = risksOf(choice, par);
  if (isEven) return 'Neither way is the safe one: both end in a disaster about as often.';
  const [less, more] = [safe, bold].map((way) => percent(disasterChance(way, par)));
  return `The ${safe.name} way is the safe one. It ends in a disaster in ${less} of rounds, and the ${bold.name} way in ${more}.`;
}

/** Says which way to go in which wind, or returns null unless the wind decides. */
export function wayByWind(measures: Measures): string | null {
  if (!doesWindDecide(measures)) return null;
  const [first, second] = measures.ways.map((way) => ({ ...way, winds: windWords(windsFavoring(way)) }));
  return `Go ${first.name} in a wind to the ${first.winds}, and ${second.name} in one to the ${second.winds}.`;
}

function clubByWind({ teeShots, byWind }: Coaching): string {
  const clubs = [...groupBy(teeShots.keys(), (wind) => teeShots[wind].club)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  if (clubs.length === 1) return `Tee off with the ${clubs[0][0]}${new Set(byWind).size > 1 ? ' in every wind' : ''}.`;
  const exceptions = clubs.slice(1).map(([club, winds]) => `the ${club} in a wind to the ${windWords(winds)}`);
  return `Tee off with the ${clubs[0][0]}, but with ${listAnd(exceptions)}.`;
}

/** Says whether and how the best plan changes with the wind. */
export const planByWind = (coaching: Coaching): string => wayByWind(coaching) ?? clubByWind(coaching);

export const thinkingWords = ({ thinkingGain }: Pick<Coaching, 'thinkingGain'>): string =>
  `Thinking gains ${strokes(thinkingGain)} strokes over hitting straight at the flag.`;

export function* coachFindingsOf(hole: Hole, coaching: Coaching): Generator<GolfFinding> {
  const { aces, ignoredFairway } = coaching;
  const hexes = teesAndCupOf(hole);
  if (characterOf(coaching) === 'dull')
    yield { code: 'dull', serious: false, hexes, message: 'There is nothing to fear and nothing to choose.' };
  if (aces > MOST_ACES) {
    const message = `The best play aces it in ${percent(aces)} of rounds.`;
    yield { code: 'easy-ace', serious: false, hexes, message };
  }
  if (ignoredFairway) {
    const { straying } = ignoredFairway;
    const message =
      straying === null
        ? `The best play never uses the fairway at ${hexName(ignoredFairway.hexes[0])}.`
        : `The best play ignores the fairway: ${percent(straying)} of its tee shots end far out in the rough.`;
    yield { code: 'ignored-fairway', serious: false, hexes: ignoredFairway.hexes, message };
  }
}

/** Returns what a hole asks of a player, in words that are the same for holes that are alike. */
export function questionOf(hole: Hole, coaching: Coaching): string {
  const character = characterOf(coaching);
  const [dearest] = coaching.hazards;
  if (character === 'dull') return 'nothing but distance';
  if (character === 'choice') return 'which way to go';
  if (!dearest || coaching.boundsCost > coaching.hazardCost) return 'staying in bounds';
  const isGreenside = dearest.hexes.some((hex) => distance(hex, hole.cup as Hex) <= GREENSIDE);
  const place = `${dearest.terrain} ${isGreenside ? 'at the green' : 'on the way'}`;
  return character === 'test' ? `avoiding ${place}` : `how much to risk with ${place}`;
}

export interface CoachedHole {
  readonly number: number;
  readonly question: string;
}

export function courseFindingsOf(holes: readonly CoachedHole[]): GolfFinding[] {
  return [...groupBy(holes, ({ question }) => question)]
    .filter(([, alike]) => alike.length >= Math.max(LEAST_HOLES_ALIKE, SHARE_ALIKE * holes.length))
    .map(([question, alike]) => {
      const which =
        alike.length === holes.length ? 'all holes' : `holes ${listAnd(alike.map(({ number }) => String(number)))}`;
      const message = `${capitalize(which)} ask the same thing: ${question}.`;
      return { code: 'same-question', serious: false, hexes: [], message };
    });
}
