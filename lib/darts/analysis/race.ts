/** Works out the game of two instead of playing it, quickly enough to try thousands of sets of scores. */
import { FACES } from '../../core/dice/odds';
import { gap, type Point } from '../../core/geometry/plane';
import { lowest, sum } from '../../core/numbers';
import { aimsOf } from '../board/aims';
import { AREA_KEYS, areasOf, type Board, keyOfArea, scoreOf } from '../board/board';
import { spanOf } from '../board/extent';
import { touchedAreas } from '../board/touching';
import { FINISH, START } from '../rules/game';
import { bestFinishing, type Gains } from './finishing';
import { evenLanding } from './odds';

const AIMS = 32;
const SAMPLES = 500;

/** This count of throws stands for "never". */
const HOPELESS = 200;

/** Aims count as two if they are this share of the board apart. */
const APART = 0.2;

/** An aim is good if a player who plays well sends this share of the throws there. */
export const GOOD_AIM_SHARE = 0.15;

/** The areas that a throw at an aim may touch, whatever their scores are. */
interface AimTouches {
  readonly aim: Point;
  readonly touches: readonly { readonly keys: readonly number[]; readonly chance: number }[];
}

export interface RaceTable {
  readonly aims: readonly AimTouches[];
  readonly apartMm: number;
}

/** Picks each next aim as the farthest from those so far. */
function spreadAims(board: Board): Point[] {
  const all = aimsOf(board);
  const aims = [all[0]];
  const candidates = all.map((aim) => ({ aim, away: Infinity }));
  while (aims.length < AIMS) {
    for (const each of candidates) each.away = Math.min(each.away, gap(each.aim, aims[aims.length - 1]));
    aims.push(lowest(candidates, ({ away }) => -away).aim);
  }
  return [...new Set(aims)];
}

export function raceTableOf(board: Board, scatterMm: number): RaceTable {
  const aims = spreadAims(board).map((aim) => {
    const seen = new Map<string, { keys: number[]; chance: number }>();
    for (let index = 0; index < SAMPLES; index++) {
      const keys = touchedAreas(board, evenLanding(aim, scatterMm, index, SAMPLES)).map(keyOfArea);
      const name = keys.join();
      const touch = seen.get(name) ?? { keys, chance: 0 };
      touch.chance += 1 / SAMPLES;
      seen.set(name, touch);
    }
    return { aim, touches: [...seen.values()] };
  });
  return { aims, apartMm: APART * spanOf(board) };
}

/** This list is reused, as making one takes longer than filling it. */
const byPoints = new Float64Array(START + 1);

function gainsOf({ touches }: AimTouches, scores: Uint16Array): Gains {
  byPoints.fill(0);
  for (const { keys, chance } of touches) {
    let total = 0;
    for (let at = 0; at < keys.length; at++) total += scores[keys[at]];
    const eachFace = chance / FACES.length;
    for (let face = 1; face <= FACES.length && face * total <= START; face++) byPoints[face * total] += eachFace;
  }
  const points: number[] = [];
  const chances: number[] = [];
  for (let each = 1; each <= START; each++) {
    if (byPoints[each] === 0) continue;
    points.push(each);
    chances.push(byPoints[each]);
  }
  return { points, chances };
}

export interface Race {
  readonly rounds: number;
  readonly firstSeatWins: number;
  /** The most throws that any remainder near the finish needs on average. A dead end makes it huge. */
  readonly longestFinish: number;
  /** The share of the throws that goes to each part of the board, the largest first. */
  readonly aimShares: readonly number[];
}

const NEAR_FINISH = 30;
const MOST_ROUNDS = 60;

/** An aim near a more used one counts as that one. */
function sharesOf({ aims, apartMm }: RaceTable, uses: readonly number[]): number[] {
  const parts: { aim: Point; share: number }[] = [];
  const total = sum(uses);
  const used = [...uses.keys()].filter((index) => uses[index] > 0);
  for (const index of used.sort((a, b) => uses[b] - uses[a])) {
    const { aim } = aims[index];
    const part = parts.find((each) => gap(each.aim, aim) < apartMm);
    if (part) part.share += uses[index] / total;
    else parts.push({ aim, share: uses[index] / total });
  }
  return parts.map(({ share }) => share).sort((a, b) => b - a);
}

export function scoresByKey(board: Board): Uint16Array {
  const scores = new Uint16Array(AREA_KEYS);
  for (const area of areasOf(board)) scores[keyOfArea(area)] = scoreOf(board, area);
  return scores;
}

/** `scores` is indexed by the areas' keys. */
export function raceWith(table: RaceTable, scores: Uint16Array): Race {
  const gains = table.aims.map((aim) => gainsOf(aim, scores));
  const { choices, needed } = bestFinishing(gains, HOPELESS);
  // The chance of each remainder. Each is done before any that leads to it, so one list serves before and after a throw.
  const chanceOf = new Float64Array(START + 1).fill(1, START);
  const uses = gains.map(() => 0);
  let playing = 1;
  let rounds = 0;
  let firstSeatWins = 0;
  for (let round = 0; round < MOST_ROUNDS && playing > 0.03; round++) {
    for (let left = FINISH + 1; left <= START; left++) {
      const here = chanceOf[left];
      if (here === 0) continue;
      const { points, chances } = gains[choices[left]];
      uses[choices[left]] += here * playing;
      let stays = here;
      for (let at = 0; at < points.length && points[at] <= left; at++) {
        const moves = here * chances[at];
        chanceOf[left - points[at]] += moves;
        stays -= moves;
      }
      chanceOf[left] = stays;
    }
    let finished = 0;
    for (let left = 0; left <= FINISH; left++) finished += chanceOf[left];
    const onward = 1 - finished;
    rounds += playing * playing;
    firstSeatWins += (playing - onward) * playing;
    playing = onward;
  }
  return {
    rounds,
    firstSeatWins: firstSeatWins + (playing * playing) / 2,
    longestFinish: Math.max(...needed.subarray(0, NEAR_FINISH + 1)),
    aimShares: sharesOf(table, uses),
  };
}
