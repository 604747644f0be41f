import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Analyst } from '../../../app/(design)/edit/_golf/report/analyst';
import { holesOf } from '../../../lib/golf/course/course';
import { updateHole } from '../../../lib/golf/edit/holes';
import { paintTerrain, updateSheet } from '../../../lib/golf/edit/paint';
import { courseWith, hex } from '../support';

const HOLE = { par: 3, tees: ['A1'], cup: 'A3' };
const COURSE = courseWith({ terrain: [...'ffg'], holes: [HOLE, HOLE, { par: 3 }] });
const PAINTED = updateSheet(COURSE, 0, (sheet) => paintTerrain(sheet, [hex('A2')], 'sand'));
const JOB_MS = 1000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its worker takes a second for each job, and gives the job's number. A canceled job never ends. */
function newAnalyst() {
  const asked = [];
  let timer;
  const analyzeHole = vi.fn(({ holeIndex }) => {
    asked.push(holeIndex);
    return new Promise((resolve) => {
      timer = setTimeout(resolve, JOB_MS, asked.length);
    });
  });
  const worker = { call: (use) => use({ analyzeHole }), cancel: vi.fn(() => clearTimeout(timer)) };
  const analyst = new Analyst(worker);
  return { analyst, asked, worker, analyzeHole, known: (course) => analyst.known('analysis', holesOf(course)[0]) };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

test('the hole at hand comes first, one job at a time, and drafts never', async () => {
  const { analyst, asked } = newAnalyst();
  analyst.follow(COURSE, 0, 1, 'pars');
  expect(asked).toEqual([1]);
  await wait(5 * JOB_MS);
  expect(asked).toEqual([1, 0]);
});

test('a result is outdated by ground, rules and difficulty, but not by a name or a par', async () => {
  const { analyst, known } = newAnalyst();
  analyst.follow(COURSE, 0, 0, 'hole');
  await wait(JOB_MS);
  const renamed = updateSheet(COURSE, 0, (sheet) => updateHole(sheet, 0, { name: 'New', par: 5 }));
  const courses = [renamed, { ...COURSE, rules: { local: 'Smile.' } }, PAINTED, { ...COURSE, rules: { spin: false } }];
  expect(courses.map((course) => known(course).isStale)).toEqual([false, false, true, true]);
  analyst.store.setState({ difficulty: 'hard' });
  expect(known(COURSE)).toMatchObject({ value: 1, isStale: true });
});

test.each([
  ['is canceled', 100, 1],
  ['is left to finish if it nearly has', JOB_MS - 100, 0],
])('a job that an edit overtakes %s', async (_, editedAtMs, cancels) => {
  const { analyst, worker, known } = newAnalyst();
  analyst.follow(COURSE, 0, 0, 'hole');
  await wait(editedAtMs);
  analyst.follow(PAINTED, 0, 0, 'hole');
  await wait(3 * JOB_MS);
  expect(worker.cancel).toHaveBeenCalledTimes(cancels);
  expect(known(PAINTED)).toMatchObject({ value: 2, isStale: false });
});

test('a failure is reported once, and cleared by the next result', async () => {
  const { analyst, analyzeHole } = newAnalyst();
  analyzeHole.mockRejectedValueOnce(new Error('Out of memory.'));
  analyst.follow(COURSE, 0, 0, 'pars');
  await wait(5 * JOB_MS);
  expect([analyst.store.getState().failure, analyzeHole.mock.calls.length]).toEqual(['Out of memory.', 1]);
  analyst.follow(COURSE, 0, 0, 'hole');
  await wait(JOB_MS);
  expect(analyst.store.getState().failure).toBeNull();
});

test('a stopped analyst ends its job and starts no other', async () => {
  const { analyst, asked, known } = newAnalyst();
  analyst.follow(COURSE, 0, 0, 'pars');
  analyst.stop();
  await wait(5 * JOB_MS);
  expect([asked, known(COURSE)]).toEqual([[0], null]);
});
