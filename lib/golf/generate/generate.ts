import { seededRandom } from '../../core/dice/random';
import { Refusal } from '../../core/file/problem';
import { nearest } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import { count } from '../../core/words';
import { withTips } from '../coach/tips';
import { type Course, courseOf } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import type { Look } from '../course/look';
import { updateHole } from '../edit/holes';
import { setRules } from '../edit/rules';
import { PRESETS, presetOf } from '../rules/presets';
import { type Criteria, criteriaFor } from './calibration';
import { DULL, hasOnlyPitches } from './criteria';
import type { HolePlan } from './hole-plan';
import { type HoleRole, rolesFor } from './hole-roles';
import { IDEAS } from './ideas';
import { SHORES } from './land/land';
import { courseName, holeName } from './names';
import { planSheet } from './plan-sheet';
import { type CourseRequest, describeRequest, sheetSizeFor, whyImpossible } from './request';
import { remakeHole, type TunedSheet, tuneSheet } from './tune-sheet';

/** A generated course keeps the plans that it was painted from, because rerolling a hole needs them. */
export interface Generated {
  readonly request: CourseRequest;
  readonly sheets: readonly TunedSheet[];
  /** The holes that were rerolled, in that order. */
  readonly rerolls: readonly number[];
  /** Each hole's idea, in a few words. */
  readonly ideas: readonly string[];
  readonly course: Course;
}

const HEXES_PER_HOLE = 420;
/** Where holes will not fit, a sheet takes one fewer after so many attempts. One that is down to a hole grows. */
const ATTEMPTS_PER_CAPACITY = 10;
const ROOM_LOST_PER_ATTEMPT = 0.018;
const MOST_ATTEMPTS = 100;
/**
 * So many sheets are tuned for one that the coach vouches for, before the best is taken. House rules may put
 * the coach's figures out of reach, so under them the first sheet with no dull hole will do.
 */
const MOST_TUNED = { rulebook: 8, house: 4 };

/** These kinds of land are drawn in a theme of their own. */
const LOOKS: Partial<Record<CourseRequest['theme'], Look['theme']>> = { links: 'links' };

export const plansOf = (sheets: readonly TunedSheet[]): HolePlan[] => sheets.flatMap(({ plan }) => plan.holes);

function nextSheet(
  request: CourseRequest,
  criteria: Criteria,
  earlier: readonly TunedSheet[],
  left: readonly HoleRole[],
  onHole: (done: number) => void,
): TunedSheet {
  const { seed, theme } = request;
  const { cols, rows } = sheetSizeFor(request.paper);
  const hasRange = request.withRange && earlier.length === 0;
  const most = Math.max(1, Math.round((cols * rows) / HEXES_PER_HOLE) - Number(hasRange));
  const shore = seededRandom(seed, 'shore').pick(SHORES);
  const before = plansOf(earlier).map(({ idea }) => idea);
  const isByTheBook = presetOf(request.rules) === PRESETS[0];
  const tuned: (TunedSheet | null)[] = [];
  const mostTuned = MOST_TUNED[isByTheBook ? 'rulebook' : 'house'];
  for (let attempt = 0; attempt < MOST_ATTEMPTS && tuned.length < mostTuned; attempt++) {
    const capacity = Math.max(1, most - Math.floor(attempt / ATTEMPTS_PER_CAPACITY));
    const growth = Math.max(0, attempt - (most - 1) * ATTEMPTS_PER_CAPACITY - 4);
    const size = { cols: cols + growth, rows: rows + growth };
    const roles = left.slice(0, Math.ceil(left.length / Math.ceil(left.length / capacity)));
    const land = { size, theme, shore, seed: `${seed}/${theme}/${earlier.length}/${attempt}` };
    const roomShare = 1 - ROOM_LOST_PER_ATTEMPT * (attempt % ATTEMPTS_PER_CAPACITY);
    const untuned = planSheet({ land, roles, hasRange, before, roomShare }, criteria);
    if (!untuned) continue;
    const made = tuneSheet(untuned, { before, after: [] }, criteria, onHole);
    if (made && (isByTheBook ? made.shortfall === 0 : made.shortfall < DULL)) return made;
    tuned.push(made);
  }
  const best = nearest(tuned, (made) => made?.shortfall ?? Infinity);
  if (best) return best;
  throw new Refusal(
    isByTheBook
      ? 'No sound holes were found for this request. Try another seed, or larger paper.'
      : 'Under these house rules, no holes were found that play fairly to their par. Try another total par, or a higher stroke limit.',
  );
}

/** Names the holes that have no name yet, writes the tips of the sheets that are new, and puts the course together. */
function assembled(request: CourseRequest, unnamed: readonly TunedSheet[], rerolls: readonly number[]): Generated {
  const taken = unnamed.flatMap(({ sheet }) => sheet.holes.map(({ name }) => name));
  let number = 0;
  const sheets = unnamed.map((made) => {
    const isNew = made.sheet.holes.some(({ name }) => name === '');
    let sheet = isNew ? withTips(made.sheet, request.rules) : made.sheet;
    for (const [index, plan] of made.plan.holes.entries()) {
      number++;
      taken[number - 1] ||= holeName(request, number, plan, taken);
      sheet = updateHole(sheet, index, { name: taken[number - 1] });
    }
    return { ...made, sheet };
  });
  const course = courseOf(
    courseName(request),
    sheets.map(({ sheet }) => sheet),
  );
  const ideas = plansOf(sheets).map(({ idea }) => IDEAS[idea].title);
  const noted = {
    ...course,
    ...onlyDefined({ theme: LOOKS[request.theme] }),
    records: describeRequest(request, rerolls),
  };
  return { request, sheets, rerolls, ideas, course: setRules(noted, request.rules) };
}

/** The same request gives the same course everywhere. Throws a `Refusal` that says what is possible if it cannot be met. */
export function generateCourse(request: CourseRequest, onProgress?: (holesDone: number) => void): Generated {
  const reason = whyImpossible(request);
  if (reason) throw new Refusal(reason);
  const criteria = criteriaFor(request.rules);
  const roles = rolesFor(request.holes, request.par, hasOnlyPitches(criteria), seededRandom(request.seed, 'rhythm'));
  const sheets: TunedSheet[] = [];
  // A sheet that is begun again must not turn the progress back.
  let reported = 0;
  const report = (holesDone: number): void => {
    if (holesDone > reported) onProgress?.(holesDone);
    reported = Math.max(reported, holesDone);
  };
  for (let done = 0; done < request.holes; done = plansOf(sheets).length) {
    sheets.push(nextSheet(request, criteria, sheets, roles.slice(done), (more) => report(done + more)));
    report(plansOf(sheets).length);
  }
  return assembled(request, sheets, []);
}

/** Gives one hole another idea and name and, if there is room, another line. Its par stays, and so does all ground outside its area. */
export function rerollHole({ request, sheets, rerolls, course }: Generated, number: number): Generated {
  const placed = holesOf(course)[number - 1];
  if (!placed) throw new Refusal(`There is no hole ${number}: the course has ${count(request.holes, 'hole')}.`);
  const { sheetIndex, holeIndex } = placed;
  const [before, after] = [sheets.slice(0, sheetIndex), sheets.slice(sheetIndex + 1)].map((some) =>
    plansOf(some).map(({ idea }) => idea),
  );
  const remade = remakeHole(sheets[sheetIndex], holeIndex, { before, after }, criteriaFor(request.rules));
  if (!remade) throw new Refusal(`No other sound version of hole ${number} was found. Try another seed.`);
  return assembled(request, sheets.with(sheetIndex, remade), [...rerolls, number]);
}
