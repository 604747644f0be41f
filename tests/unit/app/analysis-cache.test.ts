import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AnalysisCache } from '../../../app/_golf/edit/report/analysis-cache';
import { questionsFor } from '../../../app/_golf/edit/report/questions';
import { Versions } from '../../../app/_golf/edit/report/versions';
import { WorkerPool } from '../../../app/_workers/worker-pool';
import { holesOf } from '../../../lib/golf/course/holes-of-course';
import { updateHole } from '../../../lib/golf/edit/holes';
import { paintTerrain, updateSheet } from '../../../lib/golf/edit/paint';
import { courseWith, hex } from '../support';

const HOLE = { par: 3, tees: ['A1'], cup: 'A3' };
const COURSE = courseWith({ terrain: [...'ffg'], holes: [HOLE, HOLE, { par: 3 }] });
const PAINTED = updateSheet(COURSE, 0, (sheet) => paintTerrain(sheet, [hex('A2')], 'sand'));
const RENAMED = updateSheet(COURSE, 0, (sheet) => updateHole(sheet, 0, { name: 'New', par: 5 }));
const JOB_MS = 1000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its workers take a second for each job, and give the job's number. A canceled job never ends. */
function newCache(cores = 1) {
  const asked = [];
  const cancel = vi.fn();
  const solve = vi.fn(async ({ holeIndex }) => asked.push(holeIndex));
  const newWorker = () => {
    let timer;
    const slowly = (subject) =>
      solve(subject).then(
        (number) =>
          new Promise((resolve) => {
            timer = setTimeout(resolve, JOB_MS, number);
          }),
      );
    return {
      call: (use) => use({ analyzeHole: slowly, coachHole: slowly }),
      cancel: () => cancel(clearTimeout(timer)),
    };
  };
  const pool = new WorkerPool(Array.from({ length: cores }, newWorker));
  const cache = new AnalysisCache(pool);
  const follow = (course, index, scope) => cache.ask(questionsFor(course, { current: holesOf(course)[index], scope }));
  const known = (course) => cache.known('analysis', holesOf(course)[0]);
  return { cache, pool, follow, asked, cancel, solve, known };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

test.each([
  [1, [1]],
  [4, [1, 0]],
])('on %i cores the current hole comes first, each job runs once, and drafts never', async (cores, atOnce) => {
  const { follow, asked } = newCache(cores);
  follow(COURSE, 1, 'pars');
  expect(asked).toEqual(atOnce);
  await wait(5 * JOB_MS);
  expect(asked).toEqual([1, 0]);
});

test('a result is outdated by ground, rules and difficulty, but not by a name or a par', async () => {
  const { cache, follow, known } = newCache();
  follow(COURSE, 0, 'hole');
  await wait(JOB_MS);
  const courses = [RENAMED, { ...COURSE, rules: { local: 'Smile.' } }, PAINTED, { ...COURSE, rules: { spin: false } }];
  expect(courses.map((course) => known(course).isStale)).toEqual([false, false, true, true]);
  cache.store.setState({ difficulty: 'hard' });
  expect(known(COURSE)).toMatchObject({ value: 1, isStale: true });
});

test.each([
  ['is canceled', 100, 1, 1],
  ['is left to finish if it nearly has', JOB_MS - 100, 0, 1],
  ['never overwrites the newer result', JOB_MS - 100, 0, 2],
])('a job that an edit overtakes %s', async (_, editedAtMs, cancels, cores) => {
  const { follow, cancel, known } = newCache(cores);
  follow(COURSE, 0, 'hole');
  await wait(editedAtMs);
  follow(PAINTED, 0, 'hole');
  await wait(3 * JOB_MS);
  expect(cancel).toHaveBeenCalledTimes(cancels);
  expect(known(PAINTED)).toMatchObject({ value: 2, isStale: false });
});

test('what a user waits for goes first, and the rest goes on afterward', async () => {
  const { pool, follow, asked, known } = newCache();
  follow(COURSE, 0, 'hole');
  pool.want('awaited', [{ id: 'search', run: (call) => call((api) => api.analyzeHole({ holeIndex: 9 })) }]);
  await wait(5 * JOB_MS);
  expect([asked, known(COURSE).isStale]).toEqual([[0, 9, 0], false]);
});

test('the last coaching serves as the baseline of an edit, and both serve again after an undo', async () => {
  const { cache, asked } = newCache();
  const [before, after] = [COURSE, PAINTED].map((course) => holesOf(course)[0]);
  const compare = async (now, baseline) => {
    cache.ask([
      ['coaching', now],
      ['baseline', baseline],
    ]);
    await wait(3 * JOB_MS);
    return [cache.known('coaching', now).value, cache.known('baseline', baseline).value];
  };
  expect([await compare(before, before), await compare(after, before), await compare(before, after)]).toEqual([
    [1, 1],
    [2, 1],
    [1, 2],
  ]);
  expect(asked).toHaveLength(2);
});

test('a failure is reported once, and cleared by the next result', async () => {
  const { cache, follow, solve } = newCache();
  solve.mockRejectedValueOnce(new Error('Out of memory.'));
  follow(COURSE, 0, 'pars');
  await wait(5 * JOB_MS);
  expect([cache.store.getState().failure, solve.mock.calls.length]).toEqual(['Out of memory.', 1]);
  follow(COURSE, 0, 'hole');
  await wait(JOB_MS);
  expect(cache.store.getState().failure).toBeNull();
});

test('a stopped pool ends its job and starts no other', async () => {
  const { pool, follow, asked, known } = newCache();
  follow(COURSE, 0, 'pars');
  await wait(1);
  pool.stop();
  await wait(5 * JOB_MS);
  expect([asked, known(COURSE)]).toEqual([[0], null]);
});

describe('a hole is compared', () => {
  const withHoles = (course, change) => updateSheet(course, 0, (sheet) => ({ ...sheet, holes: change(sheet.holes) }));
  const baselines = (versions, course) => holesOf(course).map((hole) => versions.baselineOf(hole)?.sheet);

  test('with its state before the last edit that could change its play', () => {
    const versions = new Versions();
    versions.follow(COURSE, RENAMED);
    expect(baselines(versions, RENAMED)).toEqual([undefined, undefined, undefined]);
    versions.follow(RENAMED, PAINTED);
    versions.follow(PAINTED, { ...PAINTED, name: 'Other' });
    expect(baselines(versions, PAINTED)).toEqual([RENAMED.sheets[0], RENAMED.sheets[0], undefined]);
  });

  test('with its pinned version, which follows it to another place and goes when it goes', () => {
    const versions = new Versions();
    versions.pin(2, holesOf(COURSE)[1]);
    const [fewer, fewest] = [1, 2].map((gone) => withHoles(COURSE, (holes) => holes.slice(gone)));
    versions.follow(COURSE, fewer);
    expect(holesOf(fewer).map((hole) => versions.isPinned(hole))).toEqual([true, false]);
    versions.follow(fewer, fewest);
    expect(versions.isPinned(holesOf(fewest)[0])).toBe(false);
  });
});
