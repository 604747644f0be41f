/** Works out a course's holes from however much of them is mapped. */

import { LIMITS } from '../../../core/file/limits';
import { gap, type Point } from '../../../core/geometry/plane';
import { nearest } from '../../../core/numbers';
import { count } from '../../../core/words';
import { centerOfFeature, type Feature, featureAt, featureCovers, numbersOf, ofKind, spanOfFeature } from '../features';
import { isForPractice } from '../kinds';
import {
  type Assume,
  cupOf,
  greenOf,
  NEAR_GREEN,
  nameHoles,
  type RealHole,
  realTeeOf,
  SHORTEST_REAL_HOLE,
} from '../real-hole';
import { drawnHoles } from './drawn';
import { guessedHoles } from './guessed';
import { numberedHoles } from './numbered';

/** With holes for this share of the greens, the other greens are taken to be for practice. */
const WELL_MAPPED = 0.6;

/** On a green of more meters, where a line ends says more than the middle does. */
const LARGEST_SINGLE_GREEN = 60;

/** Returns the greens, and the pins that stand in for those that are not mapped. */
export function greensAmong(features: readonly Feature[]): Feature[] {
  const areas = ofKind(features, 'green');
  return [...areas, ...ofKind(features, 'pin').filter((pin) => !featureAt(areas, centerOfFeature(pin), NEAR_GREEN))];
}

/** Returns the greens that none of the holes ends on. */
export function spareGreens(features: readonly Feature[], holes: readonly RealHole[]): Feature[] {
  const greens = greensAmong(features);
  const taken = new Set(holes.map((hole) => greenOf(hole, greens)));
  return greens.filter((green) => !taken.has(green));
}

/** Nine or eighteen holes are a whole course, whatever other greens lie around, unless their numbers tell of more. */
const isWholeRound = (holes: readonly RealHole[]): boolean =>
  holes.length > 0 && holes.length % 9 === 0 && holes.every(({ number }) => (number ?? 0) <= holes.length);

/** Lines without a number beside a numbered round are for practice, unless they are a second nine. */
function withoutPracticeHoles(holes: readonly RealHole[], stated: number | null, assume: Assume): RealHole[] {
  const numbered = holes.filter(({ number }) => number !== null);
  const isSecondNine = numbered.length === 9 && holes.length >= 18;
  const isComplete = isWholeRound(numbered) && !isSecondNine && (stated ?? 0) <= numbered.length;
  const played = isComplete ? numbered : holes.filter(({ number, name }) => number !== null || !isForPractice(name));
  if (played.length < holes.length)
    assume(`Left out ${count(holes.length - played.length, 'hole')} without a number, probably for practice.`);
  return played;
}

/** A few greens more than a usual round has are for practice. */
function likelyHoles(greens: number): number {
  const round = 9 * Math.floor(greens / 9);
  return Math.min(LIMITS.courseHoles, greens - round <= round / 3 ? round : greens);
}

function onePerNumber(greens: readonly Feature[]): Feature[] {
  const numbered = greens.filter((green) => numbersOf(green).length > 0);
  return [...new Map(numbered.map((green) => [numbersOf(green)[0], green])).values()];
}

/** Returns the pin of a hole, where one is mapped. */
export function pinOf(hole: RealHole, features: readonly Feature[]): Feature | null {
  const green = greenOf(hole, ofKind(features, 'green'));
  const reach = (pin: Feature): number => gap(centerOfFeature(pin), cupOf(hole));
  const pins = ofKind(features, 'pin').filter(
    (pin) =>
      reach(pin) < NEAR_GREEN / 2 || (green ? featureCovers(green, centerOfFeature(pin), 5) : reach(pin) < NEAR_GREEN),
  );
  return nearest(pins, (pin) => (hole.number !== null && numbersOf(pin).includes(hole.number) ? 0 : reach(pin)));
}

function cupFor(hole: RealHole, features: readonly Feature[]): Point {
  const [pin, green] = [pinOf(hole, features), greenOf(hole, ofKind(features, 'green'))];
  if (pin) return centerOfFeature(pin);
  if (!green) return cupOf(hole);
  const isDouble = spanOfFeature(green) > LARGEST_SINGLE_GREEN || numbersOf(green).length > 1;
  return isDouble && featureCovers(green, cupOf(hole)) ? cupOf(hole) : centerOfFeature(green);
}

/** Ends a hole at its pin, or in the middle of its green. */
export function withCup(hole: RealHole, features: readonly Feature[]): RealHole {
  const cup = cupFor(hole, features);
  return gap(realTeeOf(hole), cup) < SHORTEST_REAL_HOLE ? hole : { ...hole, line: hole.line.with(-1, cup) };
}

/** Returns the holes in no particular order. `stated` is how many the map says that the course has. */
export function findHoles(features: readonly Feature[], stated: number | null, assume: Assume): RealHole[] {
  const greens = greensAmong(features);
  const drawn = drawnHoles(features, greens, assume);
  const mapped = [...drawn, ...numberedHoles(features, drawn, assume)];
  const holes = withoutPracticeHoles(mapped, stated, assume);
  const hasHole = (number: number): boolean => holes.some((hole) => hole.number === number);
  const spare = (): Feature[] =>
    spareGreens(features, [...mapped, ...holes]).filter(
      (green) => !isForPractice(green.name) && !numbersOf(green).some(hasHole),
    );
  const numbered = onePerNumber(spare());
  holes.push(...guessedHoles(features, numbered, holes, LIMITS.courseHoles));

  const open = spare();
  const all = holes.length + open.length;
  const isComplete = isWholeRound(holes) || holes.length >= WELL_MAPPED * all;
  const wanted = Math.min(LIMITS.courseHoles, stated ?? (isComplete ? 0 : likelyHoles(all)));
  holes.push(...guessedHoles(features, open, holes, wanted - holes.length));

  const endless = [...new Set(ofKind(features, 'tee').flatMap(numbersOf))].filter((number) => !hasHole(number));
  if (endless.length > 0 && holes.every(({ number }) => number !== null))
    assume(`Left out ${nameHoles(endless.sort((a, b) => a - b))}: a tee is mapped, but no green.`);
  return holes.map((hole) => withCup(hole, features));
}
