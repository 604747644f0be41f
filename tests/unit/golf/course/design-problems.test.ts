import { expect, test } from 'vitest';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { parseCourse } from '../../../../lib/golf/course/read';
import { courseWith, readProjectText } from '../../support';

const terrain = ['ffgw'];
const hole = (tees, cup) => ({ holes: [{ par: 3, tees, cup }] });
const range = (tees, ...zones) => ({ range: { tees, zones: zones.map((hexes) => ({ points: 1, hexes })) } });

test.each([
  ['no-holes', undefined, {}],
  ['no-tee', 'C1', hole([], 'C1')],
  ['no-cup', 'A1', hole(['A1'])],
  ['tee-in-water', 'D1', hole(['A1', 'D1'], 'C1')],
  ['cup-in-water', 'D1', hole(['A1'], 'D1')],
  ['tee-out-of-bounds', 'A1', { ...hole(['A1'], 'C1'), terrain: ['xfg'] }],
  ['cup-out-of-bounds', 'C1', { ...hole(['A1'], 'C1'), terrain: ['ffx'] }],
  ['zone-out-of-bounds', 'B1', { ...range(['A1'], ['B1', 'C1']), terrain: ['fxw'] }],
  ['cup-off-green', 'B1', hole(['A1'], 'B1')],
  ['tee-on-cup', 'C1', hole(['C1'], 'C1')],
  ['tee-outside-area', 'A1', { ...hole(['A1'], 'C1'), areas: ['.111'] }],
  ['cup-outside-area', 'C1', { ...hole(['A1'], 'C1'), areas: ['11..'] }],
  ['area-without-owner', 'D1', { ...hole(['A1'], 'C1'), areas: ['1112'] }],
  ['no-tee', 'C1', range([], ['C1'])],
  ['no-zone', 'A1', range(['A1'])],
  ['empty-zone', undefined, range(['A1'], [])],
  ['zone-in-water', 'D1', range(['A1'], ['D1'])],
])('%s is found, at %s', (code, hex, fields) => {
  expect(findDesignProblems(courseWith({ terrain, ...fields }))).toMatchObject([{ code, hex }]);
});

test('a hole may bend around another, but not cross it', () => {
  const holes = [
    { par: 3, tees: ['A1'], cup: 'E1' },
    { par: 3, tees: ['C1'], cup: 'C2' },
  ];
  const problemsWith = (lastRow) =>
    findDesignProblems(courseWith({ terrain: ['ffffg', '..g..', '.....'], areas: ['11211', '11211', lastRow], holes }));
  expect(problemsWith('11111')).toEqual([]);
  expect(problemsWith('11211')).toMatchObject([{ code: 'holes-cross', hole: 1, hex: 'C1' }]);
});

test('holes are numbered across the sheets', () => {
  expect(findDesignProblems(courseWith({ terrain, ...hole(['A1'], 'C1') }, { terrain, ...hole(['A1']) }))).toEqual([
    { code: 'no-cup', path: 'sheets[1].holes[0]', message: 'Hole 2 has no cup.', sheetIndex: 1, hole: 2, hex: 'A1' },
  ]);
});

test('the starter has none', () => {
  expect(findDesignProblems(parseCourse(readProjectText('courses/heron-marsh.course.json')).value)).toEqual([]);
});
