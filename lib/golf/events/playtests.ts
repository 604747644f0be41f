/** The rounds that people have played on a hole, by the version of it that they played. */

import { Refusal } from '../../core/file/problem';
import { hexOfIndex } from '../../core/hex/grid';
import type { Direction, Hex } from '../../core/hex/hex';
import { groupBy } from '../../core/lists';
import { nearest } from '../../core/numbers';
import { type Course, tileAt } from '../course/course';
import { fieldOf } from '../course/field';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';
import type { HolePlay } from '../rules/hole';
import { changesIn, rulesOf } from '../rules/house-rules';
import type { Ending, MoveEvent } from '../rules/shot';
import { countedCards } from './counted';
import { type Card, type GolfEvent, holesIn } from './event';
import { replay } from './result';

export interface TestedShot {
  readonly from: Hex;
  /** The next shot is played from here. */
  readonly to: Hex;
  readonly strokesBefore: number;
  readonly ending: Ending;
  readonly moves: readonly MoveEvent[];
}

export interface TestedRound {
  readonly name: string;
  readonly score: number;
  /** A score from paper has no wind and no shots. */
  readonly wind: Direction | null;
  readonly shots: readonly TestedShot[];
}

/** It is plain data, so a worker can be asked about it. */
export interface TestedVersion {
  readonly hole: CourseHole;
  readonly difficulty: Difficulty;
  /** A current version plays as the hole does today. Its look, its par and its rules may differ. */
  readonly isCurrent: boolean;
  readonly hasOtherRules: boolean;
  readonly rounds: readonly TestedRound[];
}

const replayed = new WeakMap<Card, readonly HolePlay[]>();

/** Returns no holes for a round that today's rules no longer accept. Its scores still count. */
function holesPlayedOn(event: GolfEvent, card: Card): readonly HolePlay[] {
  try {
    if (card.round && !replayed.has(card)) replayed.set(card, replay(event, card.round).played);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return replayed.get(card) ?? [];
}

function roundsOn(event: GolfEvent, index: number): TestedRound[] {
  return countedCards(event).flatMap(({ name, isBot, card }) => {
    const score = card.scores[index];
    if (score === null || isBot) return [];
    const play: HolePlay | undefined = holesPlayedOn(event, card)[index];
    const shots = (play?.balls[0].shots ?? []).map(({ strokesBefore, shot }) => ({
      from: shot.setup.from,
      to: shot.ball,
      strokesBefore,
      ending: shot.ending as Ending,
      moves: shot.events.filter((each) => each.kind === 'move'),
    }));
    return { name, score, wind: play?.wind ?? null, shots };
  });
}

/** Returns the hole's own area, or its whole page if it has none, so that painting on the next hole outdates nothing. */
function groundOf({ sheet, holeIndex }: CourseHole, difficulty: Difficulty): string {
  const field = fieldOf(sheet, holeIndex, difficulty);
  const isOwn = (at: number): boolean => (tileAt(sheet, hexOfIndex(field, at))?.area ?? holeIndex) === holeIndex;
  const { col, row, cols, lies, hills, tees, cup } = field;
  return JSON.stringify([col, row, cols, tees, cup, lies.map((lie, at) => isOwn(at) && [lie, hills[at]])]);
}

const rulesKey = (hole: CourseHole): string => JSON.stringify({ ...changesIn(rulesOf(hole)), local: '' });

/** Which hole of today a tested one has become. Holes are reordered, renamed and moved, but seldom all at once. */
function successorOf(then: CourseHole, holes: readonly CourseHole[]): CourseHole | null {
  const likeness = ({ hole, sheetIndex, number }: CourseHole): number =>
    4 * Number(hole.name !== '' && hole.name === then.hole.name) +
    3 * Number(hole.cup === then.hole.cup) +
    2 * Number(hole.tees[0] === then.hole.tees[0]) +
    Number(sheetIndex === then.sheetIndex) +
    Number(number === then.number);
  return nearest(holes, (hole) => -likeness(hole), -1);
}

/** Lists the versions of one playable hole that were tested. The current version comes first. */
export function testedVersions(events: readonly GolfEvent[], course: Course, number: number): TestedVersion[] {
  const holes = holesOf(course);
  const today = holes[number - 1];
  const tested = events.flatMap((event) => {
    const index = holesIn(event).findIndex((then) => successorOf(then, holes) === today);
    const rounds = index < 0 ? [] : roundsOn(event, index);
    if (rounds.length === 0) return [];
    const [hole, { difficulty }] = [holesIn(event)[index], event];
    return { hole, difficulty, rounds, ground: groundOf(hole, difficulty) };
  });
  return [...groupBy(tested, ({ hole, difficulty, ground }) => `${difficulty}${rulesKey(hole)}${ground}`).values()]
    .map((alike) => {
      const [{ hole, difficulty, ground }] = alike;
      return {
        hole,
        difficulty,
        isCurrent: ground === groundOf(today, difficulty),
        hasOtherRules: rulesKey(hole) !== rulesKey(today),
        rounds: alike.flatMap(({ rounds }) => rounds),
      };
    })
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}
