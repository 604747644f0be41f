/** Tells apart the courses that lie within one club's outline. */

import { gapToLine, lengthOfLine } from '../../core/geometry/lines';
import { gap } from '../../core/geometry/plane';
import { groupBy } from '../../core/lists';
import { lowest, mean } from '../../core/numbers';
import { oneLine } from '../../core/words';
import { centerOfFeature, type Feature, numbersOf, ofKind } from './features';
import { isHoleLine } from './holes/drawn';
import type { MappedCourse } from './mapped-course';
import { endOf, type MapLine } from './rings';

/** A hole is marked by its line or, on a map without lines, by its green. */
interface HoleMark {
  readonly feature: Feature;
  readonly line: MapLine;
  readonly number: number | undefined;
}

interface Round {
  readonly name: string;
  readonly marks: HoleMark[];
}

/** Two ends with one number that lie within this many meters are one hole, with a second tee or a winter green. */
const SAME_HOLE = 70;

const LONGEST_ROUND = 18;

const labelOf = ({ tags }: Feature): string =>
  oneLine((tags['golf:course:name'] ?? tags['course:name'] ?? '').slice(0, 120));

const numbersIn = (marks: readonly HoleMark[]): number[] => marks.flatMap(({ number }) => number ?? []);

const lacks = ({ marks }: Round, { number }: HoleMark): boolean => !numbersIn(marks).includes(number ?? 0);

const gapTo = ({ marks }: Round, feature: Feature): number =>
  Math.min(...marks.map(({ line }) => gapToLine(line, centerOfFeature(feature))));

function marksIn(golf: readonly Feature[], scale: number): HoleMark[] {
  const lines = golf.filter(isHoleLine);
  const greens = ofKind(golf, 'green').filter((green) => numbersOf(green).length > 0);
  const marks = (lines.length >= greens.length ? lines : greens).flatMap((feature) => {
    const line = isHoleLine(feature) ? feature.paths[0] : [centerOfFeature(feature)];
    const numbers = numbersOf(feature);
    return (numbers.length > 0 ? numbers : [undefined]).map((number) => ({ feature, line, number }));
  });
  const isSame = (a: HoleMark, b: HoleMark): boolean =>
    a.number !== undefined &&
    a.number === b.number &&
    labelOf(a.feature) === labelOf(b.feature) &&
    gap(endOf(a.line), endOf(b.line)) * scale < SAME_HOLE;
  return marks.filter((mark, index) => !marks.slice(0, index).some((earlier) => isSame(earlier, mark)));
}

/** One or two stray repeats are slips. A second course repeats its first holes, or many. */
function hasSecondCourse(marks: readonly HoleMark[]): boolean {
  const repeated = [...groupBy(numbersIn(marks), (number) => number).values()].flatMap((same) => same[1] ?? []);
  return repeated.length >= 4 || (repeated.includes(1) && repeated.includes(2));
}

/** Adds each of the holes to the nearest round that lacks its number. */
function shareOut(marks: readonly HoleMark[], rounds: readonly Round[]): void {
  for (const mark of marks) {
    const open = rounds.filter((round) => lacks(round, mark));
    lowest(open.length > 0 ? open : rounds, (round) => gapTo(round, mark.feature)).marks.push(mark);
  }
}

function roundsByName(marks: readonly HoleMark[]): Round[] {
  const groups = groupBy(marks, ({ feature }) => labelOf(feature).toLowerCase());
  const nameless = groups.get('') ?? [];
  groups.delete('');
  const rounds = [...groups.values()].map((group) => ({ name: labelOf(group[0].feature), marks: group }));
  const homeless = nameless.filter((mark) => !rounds.some((round) => lacks(round, mark)));
  if (homeless.length > 1 || rounds.length === 0) return [...rounds, { name: '', marks: nameless }];
  shareOut(nameless, rounds);
  // The two nines of one course may have names too.
  const isOneRound = marks.length <= LONGEST_ROUND && new Set(numbersIn(marks)).size === marks.length;
  return isOneRound ? [{ name: '', marks: [...marks] }] : rounds;
}

/** Follows each round from number to number, by the shortest walk from green to tee. */
function roundsByWalking({ name, marks }: Round): Round[] {
  const rounds: Round[] = [];
  const walk = (round: Round, { line }: HoleMark): number => {
    // Near the clubhouse the walks are all short, but a par-3 course stays one.
    const lengths = round.marks.map((mark) => lengthOfLine(mark.line));
    const oddness = lengths.length >= 3 ? Math.abs(mean(lengths) - lengthOfLine(line)) / 3 : 0;
    return gap(endOf(round.marks[round.marks.length - 1].line), line[0]) + oddness;
  };
  const byNumber = groupBy(marks, ({ number }) => number);
  for (const number of [...new Set(numbersIn(marks))].sort((a, b) => a - b)) {
    const rivals = new Set(byNumber.get(number));
    const steps = rounds.flatMap((round) => [...rivals].map((mark) => ({ round, mark, walk: walk(round, mark) })));
    for (const { round, mark } of steps.sort((a, b) => a.walk - b.walk))
      if (lacks(round, mark) && rivals.delete(mark)) round.marks.push(mark);
    for (const mark of rivals) rounds.push({ name, marks: [mark] });
  }
  const real = rounds.filter((round) => round.marks.length > 1).sort((a, b) => b.marks.length - a.marks.length);
  if (real.length < 2) return [{ name, marks }];
  const placed = new Set(real.flatMap((round) => round.marks));
  shareOut(
    marks.filter((mark) => !placed.has(mark)),
    real,
  );
  return real.map((round, index) => ({ ...round, name: `${name || 'Course'} ${index + 1}` }));
}

function roundOf(feature: Feature, rounds: readonly Round[]): Round {
  const [number] = numbersOf(feature);
  const own = rounds.filter(
    ({ name, marks }) => marks.some((mark) => mark.feature === feature) || (name !== '' && name === labelOf(feature)),
  );
  return lowest(own.length > 0 ? own : rounds, (round) => {
    const sameHole = round.marks.filter((mark) => mark.number === number);
    return gapTo(number === undefined ? round : { ...round, marks: sameHole }, feature);
  });
}

const fullName = (club: string, course: string): string =>
  course.includes(club) ? course : [club, course].filter(Boolean).join(': ');

/** `scale` is the meters in a unit of the map. */
export function splitClub(club: MappedCourse, scale: number): MappedCourse[] {
  const named = roundsByName(marksIn(club.golf, scale));
  const rounds = named.flatMap((round) => (hasSecondCourse(round.marks) ? roundsByWalking(round) : round));
  if (rounds.length < 2) return [club];
  const members = groupBy(club.golf, (feature) => roundOf(feature, rounds));
  const remarks =
    rounds.length > named.length
      ? [
          `Took the club to have ${rounds.length} courses, as hole numbers repeat, and told them apart by the walk from green to tee.`,
        ]
      : [];
  return rounds.map((round) => ({ name: fullName(club.name, round.name), golf: members.get(round) ?? [], remarks }));
}
