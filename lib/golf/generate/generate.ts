import { type Random, seededRandom } from '../../core/dice/random';
import { Refusal } from '../../core/file/problem';
import { wholeGrid } from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import { clamp, sum } from '../../core/numbers';
import { count } from '../../core/words';
import { type Course, courseOf, holesOf, type Sheet } from '../course/course';
import { type CourseRequest, HOLE_PARS, isPossiblePar, whyImpossible } from './request';
import { type Leg, route } from './routing';
import { paintHoles, paintSetting, type SheetPlan } from './sheet-plan';
import { THEMES } from './themes';
import { tuned, verdictOn } from './verdict';

/** A course with the plans that it was painted from, which rerolling a hole needs. */
export interface Generated {
  readonly request: CourseRequest;
  readonly plans: readonly SheetPlan[];
  readonly course: Course;
}

/** In hexes, by par. Fitted to solved holes. */
const LENGTHS: Record<number, readonly [number, number]> = { 3: [8.5, 11.5], 4: [17.5, 21.5], 5: [26.5, 29.5] };
const RANGE_LEG: Leg = { length: 17, mayBend: false };
const HEXES_PER_HOLE = 420;
const MOST_TUNINGS = 4;
const MOST_ATTEMPTS = 40;
const MOST_REROLLS = 12;

/** Pars that add up, mixed as on a real course, for the next few holes. */
function nextPars(amount: number, holesLeft: number, parLeft: number, random: Random): number[] {
  const pars: number[] = [];
  for (let [holes, par] = [holesLeft, parLeft]; pars.length < amount; holes--) {
    const wanted = [3, 4, 4, 5].filter(
      (each) => isPossiblePar(par - each, holes - 1) && !(each !== 4 && each === pars.at(-1)),
    );
    const drift = par - HOLE_PARS.usual * holes;
    const chosen =
      Math.abs(drift) > holes / 3 || wanted.length === 0
        ? Math.round(par / holes + Math.sign(drift) * random.between(0, 0.49))
        : random.pick(wanted);
    pars.push(
      clamp(
        chosen,
        Math.max(HOLE_PARS.least, par - HOLE_PARS.most * (holes - 1)),
        Math.min(HOLE_PARS.most, par - HOLE_PARS.least * (holes - 1)),
      ),
    );
    par -= pars[pars.length - 1];
  }
  return pars;
}

const wordsFor = ({ seed, theme }: CourseRequest): string[][] =>
  THEMES[theme].words.map((words) => seededRandom(seed, words).shuffle(words.split(' ')));

/** Different for every hole of a course, and for every reroll. */
function holeName(request: CourseRequest, number: number, variant = 0): string {
  const [firsts, , lasts] = wordsFor(request);
  return `${firsts[number % firsts.length]} ${lasts[(number + variant) % lasts.length]}`;
}

interface Progress {
  readonly holesLeft: number;
  readonly parLeft: number;
  readonly sheetIndex: number;
}

function planSheet(
  request: CourseRequest,
  { holesLeft, parLeft, sheetIndex }: Progress,
  attempt: number,
): SheetPlan | null {
  const seed = `${request.seed}/${request.theme}/${sheetIndex}/${attempt}`;
  const random = seededRandom(seed, 'routing');
  const hasRange = request.withRange && sheetIndex === 0;
  // Where holes will not fit, a sheet takes fewer of them, and in the end it grows.
  const capacity = Math.max(
    1,
    Math.round((request.size.cols * request.size.rows) / HEXES_PER_HOLE) - Number(hasRange) - Math.floor(attempt / 6),
  );
  const growth = Math.max(0, attempt - 8);
  const size = { cols: request.size.cols + growth, rows: request.size.rows + growth };
  const pars = nextPars(Math.ceil(holesLeft / Math.ceil(holesLeft / capacity)), holesLeft, parLeft, random);
  const legs = pars.map((par) => ({
    length: random.between(...LENGTHS[par]) * THEMES[request.theme].stretch,
    mayBend: par > 3,
  }));
  const lines = route(boxOfBlock(wholeGrid(size)), hasRange ? [RANGE_LEG, ...legs] : legs, random);
  if (!lines) return null;
  const first = request.holes - holesLeft + 1;
  const holes = lines.slice(Number(hasRange)).map((line, index) => ({
    line,
    seed: `${seed}/${index}`,
    name: holeName(request, first + index),
    par: pars[index],
    ease: 0,
    shortenedBy: 0,
  }));
  return { size, seed, holes, range: hasRange ? lines[0] : null };
}

/** Tunes a sheet until the solver vouches for it. A hole may keep another par than planned, if the holes to come can make up for it. */
function settle(
  first: SheetPlan,
  request: CourseRequest,
  { holesLeft, parLeft }: Progress,
): { plan: SheetPlan; sheet: Sheet } | null {
  const theme = THEMES[request.theme];
  const setting = paintSetting(first, theme);
  let plan = first;
  for (let tuning = 0; tuning < MOST_TUNINGS; tuning++) {
    const sheet = paintHoles(setting, plan, theme);
    const verdicts = plan.holes.map((_, index) => verdictOn(sheet, index));
    const pars = verdicts.map(({ par }) => par);
    if (
      verdicts.every(({ isSound }) => isSound) &&
      pars.every((par) => isPossiblePar(par, 1)) &&
      isPossiblePar(parLeft - sum(pars), holesLeft - pars.length)
    ) {
      const withPars = <T>(holes: readonly T[]): T[] => holes.map((hole, index) => ({ ...hole, par: pars[index] }));
      return { plan: { ...plan, holes: withPars(plan.holes) }, sheet: { ...sheet, holes: withPars(sheet.holes) } };
    }
    plan = {
      ...plan,
      holes: plan.holes.map((hole, index) =>
        verdicts[index].isSound && pars[index] === hole.par ? hole : tuned(hole, verdicts[index], hole.par),
      ),
    };
  }
  return null;
}

function makeSheet(request: CourseRequest, progress: Progress): { plan: SheetPlan; sheet: Sheet } {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const plan = planSheet(request, progress, attempt);
    const settled = plan && settle(plan, request, progress);
    if (settled) return settled;
  }
  throw new Refusal('No sound holes were found for this request. Try another seed, or larger paper.');
}

/** The same request gives the same course everywhere. Throws a `Refusal` that says what is possible if it cannot be met. */
export function generateCourse(request: CourseRequest, onProgress?: (holesDone: number) => void): Generated {
  const reason = whyImpossible(request);
  if (reason) throw new Refusal(reason);
  const made: { plan: SheetPlan; sheet: Sheet }[] = [];
  for (let [holesLeft, parLeft] = [request.holes, request.par]; holesLeft > 0; ) {
    const next = makeSheet(request, { holesLeft, parLeft, sheetIndex: made.length });
    made.push(next);
    holesLeft -= next.plan.holes.length;
    parLeft -= sum(next.plan.holes.map(({ par }) => par));
    onProgress?.(request.holes - holesLeft);
  }
  const [firsts, kinds] = wordsFor(request);
  const notes = `Generated by Hexlinks from the seed “${request.seed}”, with the theme ${request.theme}.`;
  return {
    request,
    plans: made.map(({ plan }) => plan),
    course: {
      ...courseOf(
        `${firsts[0]} ${kinds[0]}`,
        made.map(({ sheet }) => sheet),
      ),
      notes,
    },
  };
}

/** Gives one hole a new green, hazards, slopes and name. Its line and par stay, and so does all ground outside its area. */
export function rerollHole({ request, plans, course }: Generated, number: number): Generated {
  const placed = holesOf(course)[number - 1];
  if (!placed) throw new Refusal(`There is no hole ${number}: the course has ${count(request.holes, 'hole')}.`);
  const { sheetIndex, holeIndex } = placed;
  const theme = THEMES[request.theme];
  const before = plans[sheetIndex];
  const setting = paintSetting(before, theme);
  let hole = before.holes[holeIndex];
  for (let attempt = 0; attempt < MOST_REROLLS; attempt++) {
    const seed = `${hole.seed}*`;
    hole = { ...hole, seed, name: holeName(request, number, seed.split('*').length - 1) };
    const plan = { ...before, holes: before.holes.with(holeIndex, hole) };
    const sheet = paintHoles(setting, plan, theme);
    const holds = (index: number, { par, isSound } = verdictOn(sheet, index)): boolean =>
      isSound && par === plan.holes[index].par;
    const verdict = verdictOn(sheet, holeIndex);
    if (!holds(holeIndex, verdict)) hole = tuned(hole, verdict, hole.par);
    else if (plan.holes.every((_, index) => index === holeIndex || holds(index))) {
      return {
        request,
        plans: plans.with(sheetIndex, plan),
        course: { ...course, sheets: course.sheets.with(sheetIndex, sheet) },
      };
    }
  }
  throw new Refusal(`No other sound version of hole ${number} was found. Try another seed.`);
}
