/** Works out a course's holes from however much of them is mapped. Distances are in meters. */

import { LIMITS } from '../../core/file/limits';
import { gapToLine, lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { between, gap, type Point, plus, polar } from '../../core/geometry/plane';
import { mean, nearest } from '../../core/numbers';
import { count } from '../../core/words';
import { centerOfFeature, covers, type Feature, ofKind } from './features';

export interface RealHole {
  /** From the tee to the cup. */
  readonly line: readonly Point[];
  readonly green: Feature | null;
  readonly number: number | null;
  readonly par: number | null;
  readonly name: string;
}

export type Assume = (assumption: string) => void;

/** A hole line ends within this distance of its green's middle. */
const NEAR_GREEN = 45;
const SHORTEST = 25;
const GUESSED = { shortest: 95, usual: 300, longest: 540 };
const PRACTICE = /practi[cs]e|putting|chipping|pitching|training|übung|entra[iî]nement/i;

/** With hole lines for this share of the greens, the other greens are taken to be for practice. */
const WELL_MAPPED = 0.6;

const endOf = (line: readonly Point[]): Point => line[line.length - 1];

const nearestTo = (features: readonly Feature[], point: Point, within?: number): Feature | null =>
  nearest(features, (feature) => gap(centerOfFeature(feature), point), within);

function wholeIn(text: string | undefined, most: number): number | null {
  const value = Number(/\d+/.exec(text ?? '')?.[0]);
  return value >= 1 && value <= most ? value : null;
}

/** A name such as "Hole 7" is only a number. */
function labelsOf({ tags, name }: Feature): Pick<RealHole, 'number' | 'par' | 'name'> {
  const isNumber = /^(hole|loch|trou|hål|rada|no\.?|#)?\s*\d+$/i.test(name);
  return {
    number: wholeIn(tags.ref ?? (isNumber ? name : ''), 999),
    par: wholeIn(tags.par, 7),
    name: isNumber ? '' : name,
  };
}

function holesFromLines(features: readonly Feature[], greens: readonly Feature[], assume: Assume): RealHole[] {
  const tees = ofKind(features, 'tee');
  const missBy = (targets: readonly Feature[], point: Point): number => {
    const target = nearestTo(targets, point, 2 * NEAR_GREEN);
    return target ? gap(centerOfFeature(target), point) : 2 * NEAR_GREEN;
  };
  const misfit = (line: readonly Point[]): number => 2 * missBy(greens, endOf(line)) + missBy(tees, line[0]);
  const drawn = ofKind(features, 'hole');
  const usable = drawn.filter(({ paths: [line], isArea }) => !isArea && gap(line[0], endOf(line)) >= SHORTEST);
  if (usable.length < drawn.length)
    assume(
      `Left out ${count(drawn.length - usable.length, 'thing')} tagged as a hole, but not drawn as a line from tee to green.`,
    );
  const backward = usable.filter(({ paths: [line] }) => misfit(line.toReversed()) < misfit(line));
  if (backward.length > 0) assume(`Turned around ${count(backward.length, 'hole')} drawn from green to tee.`);
  const holes = usable
    .map((feature): RealHole => {
      const line = backward.includes(feature) ? feature.paths[0].toReversed() : feature.paths[0];
      return { line, green: nearestTo(greens, endOf(line), NEAR_GREEN), ...labelsOf(feature) };
    })
    .sort((a, b) => lengthOfLine(b.line) - lengthOfLine(a.line));
  const isSame = (a: RealHole, b: RealHole): boolean =>
    gap(endOf(a.line), endOf(b.line)) < NEAR_GREEN / 2 &&
    (a.number === null || b.number === null ? gapToLine(a.line, b.line[0]) < 2 * NEAR_GREEN : a.number === b.number);
  const distinct = holes.filter((hole, index) => !holes.slice(0, index).some((longer) => isSame(longer, hole)));
  if (distinct.length < holes.length)
    assume(`Left out ${count(holes.length - distinct.length, 'line')} from other tees of the same hole.`);
  return distinct;
}

const samplesOf = (line: readonly Point[]): Point[] =>
  [0.2, 0.35, 0.5, 0.65, 0.8].map((share) => pointAlong(line, share * lengthOfLine(line)));

/** Finds each green the likeliest tee: one at a usual distance, along fairway, and clear of other holes. */
function holesFromGreens(
  features: readonly Feature[],
  greens: readonly Feature[],
  known: readonly RealHole[],
): RealHole[] {
  const centers = greens.map(centerOfFeature);
  const fairways = ofKind(features, 'fairway');
  const mappedTees = ofKind(features, 'tee').map(centerOfFeature);
  // Where no tee is mapped, one probably lies beside another green.
  const starts = [
    ...mappedTees.map((at) => ({ at, worth: 1.2 })),
    ...centers.flatMap((center) => [45, 165, 285].map((angle) => ({ at: plus(center, polar(40, angle)), worth: 0 }))),
  ];
  const holes = [...known];
  let open = greens
    .filter((green) => !known.some((hole) => hole.green === green))
    .flatMap((green) => {
      const cup = centerOfFeature(green);
      const fallback = { line: [plus(cup, polar(GUESSED.shortest * 1.5, 180)), cup], green, worth: -100 };
      const options = starts
        .filter(({ at }) => gap(at, cup) >= GUESSED.shortest && gap(at, cup) <= GUESSED.longest)
        .map(({ at, worth }) => {
          const line = [at, cup];
          const onFairway = mean(
            samplesOf(line).map((point) => Number(fairways.some((fairway) => covers(fairway, point, 12)))),
          );
          const overGreens = centers.filter(
            (center) => gap(center, cup) > 0 && gapToLine([between(at, cup, 0.15), cup], center) < 30,
          ).length;
          return {
            line,
            green,
            worth: worth + 3 * onFairway - 1.5 * overGreens - Math.abs(gap(at, cup) - GUESSED.usual) / 200,
          };
        });
      return [...options, fallback];
    });
  const penalize = ({ line: taken }: RealHole): void => {
    for (const option of open)
      option.worth -=
        samplesOf(option.line).filter((point) => gapToLine(taken, point) < 28).length * 1.1 +
        (gapToLine(taken, option.line[0]) < 20 ? 1.5 : 0);
  };
  known.forEach(penalize);
  while (open.length > 0 && holes.length < LIMITS.courseHoles) {
    const { line, green } = open.reduce((best, option) => (option.worth > best.worth ? option : best));
    const hole = { line, green, ...labelsOf(green) };
    holes.push(hole);
    open = open.filter((option) => option.green !== green);
    penalize(hole);
  }
  return holes;
}

/** The holes in no particular order, each ending at its pin or in the middle of its green. */
export function findHoles(features: readonly Feature[], assume: Assume): RealHole[] {
  const pins = ofKind(features, 'pin');
  const areas = ofKind(features, 'green');
  const greens = [...areas, ...pins.filter((pin) => !nearestTo(areas, centerOfFeature(pin), NEAR_GREEN))];
  const drawn = holesFromLines(features, greens, assume);
  const played = greens.filter((green) => !PRACTICE.test(green.name) || drawn.some((hole) => hole.green === green));
  const holes = drawn.length >= WELL_MAPPED * played.length ? drawn : holesFromGreens(features, played, drawn);
  if (holes.length > drawn.length)
    assume(
      `Guessed the tee and the line of play of ${count(holes.length - drawn.length, 'hole')}, of which only the green is mapped.`,
    );
  const unused = greens.filter((green) => !holes.some((hole) => hole.green === green)).length;
  if (unused > 0) assume(`Took ${count(unused, 'green')} without a hole to be for practice.`);
  const greenless = holes.filter(({ green }) => !green?.isArea).length;
  if (greenless > 0) assume(`Drew a round green for ${count(greenless, 'hole')} without one.`);
  const pinOf = ({ green }: RealHole): Feature | null =>
    green && nearestTo(pins, centerOfFeature(green), NEAR_GREEN / 2);
  const pinless = holes.filter((hole) => !pinOf(hole)).length;
  if (pinless > 0) assume(`Put the cup in the middle of the green on ${count(pinless, 'hole')} without a pin.`);
  return holes.map((hole) => {
    const target = pinOf(hole) ?? hole.green;
    const cup = target ? centerOfFeature(target) : endOf(hole.line);
    return { ...hole, line: gap(hole.line[0], cup) < SHORTEST ? hole.line : [...hole.line.slice(0, -1), cup] };
  });
}
