/** Tells apart the courses that lie within one club's outline. */

import { gapToLine, lengthOfLine } from '../../core/geometry/lines';
import { gap } from '../../core/geometry/plane';
import { groupBy } from '../../core/lists';
import { lowest, mean } from '../../core/numbers';
import { oneLine } from '../../core/words';
import { centerOfFeature, type Feature, numbersOf, ofKind } from './features';
import { isHoleLine } from './holes/drawn';
import type { Site } from './mapped-course';
import { endOf, type Path } from './rings';

/** What stands for a hole: its line, or on a map without lines, its green. */
interface Stand {
  readonly feature: Feature;
  readonly line: Path;
  readonly number: number | undefined;
}

interface Round {
  readonly name: string;
  readonly stands: Stand[];
}

/** In meters. Nearer than this, two ends with one number are one hole: with a second tee, or a winter green. */
const SAME_HOLE = 70;

const LONGEST_ROUND = 18;

const labelOf = ({ tags }: Feature): string =>
  oneLine((tags['golf:course:name'] ?? tags['course:name'] ?? '').slice(0, 120));

const numbersIn = (stands: readonly Stand[]): number[] => stands.flatMap(({ number }) => number ?? []);

const lacks = ({ stands }: Round, { number }: Stand): boolean => !numbersIn(stands).includes(number ?? 0);

const gapTo = ({ stands }: Round, feature: Feature): number =>
  Math.min(...stands.map(({ line }) => gapToLine(line, centerOfFeature(feature))));

function standsIn(golf: readonly Feature[], scale: number): Stand[] {
  const lines = golf.filter(isHoleLine);
  const greens = ofKind(golf, 'green').filter((green) => numbersOf(green).length > 0);
  const stands = (lines.length >= greens.length ? lines : greens).flatMap((feature) => {
    const line = isHoleLine(feature) ? feature.paths[0] : [centerOfFeature(feature)];
    const numbers = numbersOf(feature);
    return (numbers.length > 0 ? numbers : [undefined]).map((number) => ({ feature, line, number }));
  });
  const isSame = (a: Stand, b: Stand): boolean =>
    a.number !== undefined &&
    a.number === b.number &&
    labelOf(a.feature) === labelOf(b.feature) &&
    gap(endOf(a.line), endOf(b.line)) * scale < SAME_HOLE;
  return stands.filter((stand, index) => !stands.slice(0, index).some((earlier) => isSame(earlier, stand)));
}

/** One or two stray repeats are slips. A second course repeats its first holes, or many. */
function hasSecondCourse(stands: readonly Stand[]): boolean {
  const repeated = [...groupBy(numbersIn(stands), (number) => number).values()].flatMap((same) => same[1] ?? []);
  return repeated.length >= 4 || (repeated.includes(1) && repeated.includes(2));
}

/** Adds each of the holes to the nearest round that lacks its number. */
function shareOut(stands: readonly Stand[], rounds: readonly Round[]): void {
  for (const stand of stands) {
    const open = rounds.filter((round) => lacks(round, stand));
    lowest(open.length > 0 ? open : rounds, (round) => gapTo(round, stand.feature)).stands.push(stand);
  }
}

function roundsByName(stands: readonly Stand[]): Round[] {
  const groups = groupBy(stands, ({ feature }) => labelOf(feature).toLowerCase());
  const nameless = groups.get('') ?? [];
  groups.delete('');
  const rounds = [...groups.values()].map((group) => ({ name: labelOf(group[0].feature), stands: group }));
  const homeless = nameless.filter((stand) => !rounds.some((round) => lacks(round, stand)));
  if (homeless.length > 1 || rounds.length === 0) return [...rounds, { name: '', stands: nameless }];
  shareOut(nameless, rounds);
  // The two nines of one course may have names too.
  const isOneRound = stands.length <= LONGEST_ROUND && new Set(numbersIn(stands)).size === stands.length;
  return isOneRound ? [{ name: '', stands: [...stands] }] : rounds;
}

/** Follows each round from number to number, by the shortest walk from green to tee. */
function roundsByWalking({ name, stands }: Round): Round[] {
  const rounds: Round[] = [];
  const walk = (round: Round, { line }: Stand): number => {
    // Near the clubhouse the walks are all short, but a par-3 course stays one.
    const lengths = round.stands.map((stand) => lengthOfLine(stand.line));
    const oddness = lengths.length >= 3 ? Math.abs(mean(lengths) - lengthOfLine(line)) / 3 : 0;
    return gap(endOf(round.stands[round.stands.length - 1].line), line[0]) + oddness;
  };
  const byNumber = groupBy(stands, ({ number }) => number);
  for (const number of [...new Set(numbersIn(stands))].sort((a, b) => a - b)) {
    const rivals = new Set(byNumber.get(number));
    const steps = rounds.flatMap((round) => [...rivals].map((stand) => ({ round, stand, walk: walk(round, stand) })));
    for (const { round, stand } of steps.sort((a, b) => a.walk - b.walk))
      if (lacks(round, stand) && rivals.delete(stand)) round.stands.push(stand);
    for (const stand of rivals) rounds.push({ name, stands: [stand] });
  }
  const real = rounds.filter((round) => round.stands.length > 1).sort((a, b) => b.stands.length - a.stands.length);
  if (real.length < 2) return [{ name, stands }];
  const placed = new Set(real.flatMap((round) => round.stands));
  shareOut(
    stands.filter((stand) => !placed.has(stand)),
    real,
  );
  return real.map((round, index) => ({ ...round, name: `${name || 'Course'} ${index + 1}` }));
}

function roundOf(feature: Feature, rounds: readonly Round[]): Round {
  const [number] = numbersOf(feature);
  const own = rounds.filter(
    ({ name, stands }) =>
      stands.some((stand) => stand.feature === feature) || (name !== '' && name === labelOf(feature)),
  );
  return lowest(own.length > 0 ? own : rounds, (round) => {
    const sameHole = round.stands.filter((stand) => stand.number === number);
    return gapTo(number === undefined ? round : { ...round, stands: sameHole }, feature);
  });
}

const fullName = (club: string, course: string): string =>
  course.includes(club) ? course : [club, course].filter(Boolean).join(': ');

/** `scale` is the meters in a unit of the map. */
export function splitClub(club: Site, scale: number): Site[] {
  const named = roundsByName(standsIn(club.golf, scale));
  const rounds = named.flatMap((round) => (hasSecondCourse(round.stands) ? roundsByWalking(round) : round));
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
