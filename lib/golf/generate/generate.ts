import { seededRandom } from '../../core/dice/random';
import { LIMITS } from '../../core/file/limits';
import { Refusal } from '../../core/file/problem';
import { chunks } from '../../core/lists';
import { nearest, sum } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import { count } from '../../core/words';
import { hasStaleTip } from '../coach/tip-basis';
import { withTips } from '../coach/tips';
import { type Course, courseOf, firstHoleNumber, type Sheet } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import type { Look } from '../course/look';
import { updateHole } from '../edit/holes';
import { updateSheet } from '../edit/paint';
import { setRules } from '../edit/rules';
import { whyNoRoom } from '../edit/sheets';
import { PRESETS, presetOf } from '../rules/presets';
import { SHORTEST_FORK } from '../shaping/forks';
import { criteriaFor, lengthFor } from './calibration';
import { meetsStandard, severityOf } from './criteria';
import { rolesFor } from './hole-roles';
import { IDEAS } from './ideas';
import { withPaths } from './land/paths';
import { trimmed } from './land/trim';
import { type Landscape, remakeHole, tuneLandscape } from './landscape';
import { courseName, holeName } from './names';
import { type CourseRequest, describeRequest, pageSizesOf, whyImpossible } from './request';
import { type LandRequest, routingsOnNewLand, routingsOnPaintedLand } from './route-land';
import { NINE } from './routing/route';

export interface Generated {
  readonly request: CourseRequest;
  readonly landscapes: readonly Landscape[];
  /** The holes that were rerolled, in that order. */
  readonly rerolls: readonly number[];
  /** The idea of each new hole, in a few words, by the hole's number. */
  readonly ideas: ReadonlyMap<number, string>;
  readonly course: Course;
}

export interface Progress {
  readonly holesDone: number;
  /** The course so far, whose later holes are not tuned yet. */
  readonly draft: Course;
}

/** So many routings are tuned for one that meets the standard, before the best is taken. */
const MOST_TUNED = 3;

/** These kinds of land are drawn in a theme of their own. */
const LOOKS: Partial<Record<CourseRequest['theme'], Look['theme']>> = { links: 'links' };

function courseWith(request: CourseRequest, sheets: readonly Sheet[], rerolls: readonly number[]): Course {
  const { into, theme, rules } = request;
  if (into) return updateSheet(into.course, into.sheetIndex, () => sheets[0]);
  const course = { ...courseOf(courseName(request), sheets), ...onlyDefined({ theme: LOOKS[theme] }) };
  return setRules({ ...course, records: describeRequest(request, rerolls) }, rules);
}

function landscapeFor(
  { into, rules }: CourseRequest,
  wanted: LandRequest,
  onProgress: (sheet: Sheet, holesDone: number) => void,
): Landscape {
  const routings = into
    ? routingsOnPaintedLand(into.course.sheets[into.sheetIndex], wanted)
    : routingsOnNewLand(wanted);
  const isByTheBook = presetOf(rules) === PRESETS[0];
  const tuned: (Landscape | null)[] = [];
  for (const routed of routings) {
    const tooLarge = into && whyNoRoom(into.course, routed.land, 0, into.sheetIndex);
    if (tooLarge) throw new Refusal(tooLarge);
    const made = tuneLandscape(routed, wanted.criteria, onProgress);
    if (made && meetsStandard(made, wanted.criteria)) return made;
    // House rules may put the standard out of reach, so only a short round is worth the wait for another try.
    if (tuned.push(made) === MOST_TUNED || (made && !isByTheBook && wanted.roles.length > NINE)) break;
  }
  const best = nearest(tuned, (made) => (made ? sum(made.shortfalls) : Infinity));
  if (best) return best;
  if (into && tuned.length === 0)
    throw new Refusal(
      `This sheet has no room for ${count(wanted.roles.length, 'more hole')}. Ask for ${wanted.roles.length > 1 ? 'fewer holes or ' : ''}a lower par, or make the sheet larger.`,
    );
  throw new Refusal(
    isByTheBook
      ? 'No sound holes were found for this request. Try another seed.'
      : 'Under these house rules, no holes were found that play fairly to their par. Try another total par, or a higher stroke limit.',
  );
}

/** Names the holes that have no name yet, brings the tips up to date, and puts the course together. */
function assembled(request: CourseRequest, unnamed: readonly Landscape[], rerolls: readonly number[]): Generated {
  const draft = courseWith(
    request,
    unnamed.map(({ sheet }) => sheet),
    rerolls,
  );
  const names = holesOf(draft).map(({ hole }) => hole.name);
  const ideas = new Map<number, string>();
  const landscapes = unnamed.map((made, index) => {
    const first = firstHoleNumber(draft, request.into?.sheetIndex ?? index) + made.firstIndex;
    let sheet = withTips(made.sheet, request.rules, (hole) => {
      const isNew = hole.holeIndex >= made.firstIndex && !hole.sheet.holes[hole.holeIndex].coachTip;
      return isNew || hasStaleTip(hole, 'standard');
    });
    for (const [at, plan] of made.plans.entries()) {
      names[first + at - 1] ||= holeName(request, first + at, plan, names);
      ideas.set(first + at, IDEAS[plan.idea].title);
      sheet = updateHole(sheet, made.firstIndex + at, { name: names[first + at - 1] });
    }
    return { ...made, sheet };
  });
  const sheets = landscapes.map(({ sheet, clubhouse }) => (clubhouse ? trimmed(withPaths(sheet, clubhouse)) : sheet));
  return { request, landscapes, rerolls, ideas, course: courseWith(request, sheets, rerolls) };
}

/** The same request gives the same course everywhere. Throws a `Refusal` that says what is possible if it cannot be met. */
export function generateCourse(request: CourseRequest, onProgress?: (progress: Progress) => void): Generated {
  const reason = whyImpossible(request);
  if (reason) throw new Refusal(reason);
  const criteria = criteriaFor(request.rules);
  const rhythm = rolesFor(request.holes, request.par, severityOf(criteria), seededRandom(request.seed, 'rhythm'));
  // Very weak clubs make a hole too short for two ways.
  const all = rhythm.map((role) =>
    lengthFor(criteria, role.par) < SHORTEST_FORK ? { ...role, hasChoice: false } : role,
  );
  const landscapes: Landscape[] = [];
  // A landscape that is begun again must not turn the progress back.
  let holesDone = 0;
  for (const [index, roles] of chunks(all, LIMITS.sheetHoles).entries()) {
    const wanted = {
      ...request,
      seed: `${request.seed}/${index}`,
      withRange: request.withRange && index === 0,
      pageSizes: pageSizesOf(request),
      roles,
      criteria,
    };
    const made = landscapeFor(request, wanted, (sheet, more) => {
      holesDone = Math.max(holesDone, index * LIMITS.sheetHoles + more);
      onProgress?.({ holesDone, draft: courseWith(request, [...landscapes.map((each) => each.sheet), sheet], []) });
    });
    landscapes.push(made);
  }
  return assembled(request, landscapes, []);
}

/** Gives one hole another idea, line and name. Its par stays, and so does all ground outside its area. */
export function rerollHole({ request, landscapes, rerolls, ideas, course }: Generated, number: number): Generated {
  const all = holesOf(course);
  if (!all[number - 1]) throw new Refusal(`There is no hole ${number}: the course has ${count(all.length, 'hole')}.`);
  if (!ideas.has(number)) throw new Refusal(`Hole ${number} was there before, so it cannot be rerolled.`);
  const { sheetIndex, holeIndex } = all[number - 1];
  const index = request.into ? 0 : sheetIndex;
  const remade = remakeHole(landscapes[index], holeIndex - landscapes[index].firstIndex, criteriaFor(request.rules));
  if (!remade) throw new Refusal(`No other sound version of hole ${number} was found. Try another seed.`);
  return assembled(request, landscapes.with(index, remade), [...rerolls, number]);
}
