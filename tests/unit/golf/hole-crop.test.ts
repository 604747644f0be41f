import { expect, test } from 'vitest';
import { contains, hexesIn, indexIn } from '../../../lib/core/hex/grid';
import { sum } from '../../../lib/core/numbers';
import { analyzeHole } from '../../../lib/golf/analysis/hole-analysis';
import { holesOf } from '../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../lib/golf/course/read';
import { cropOf } from '../../../lib/golf/edit/hole-crop';
import { RULEBOOK } from '../../../lib/golf/rules/rulebook';
import { courseWith, hex, readProjectText } from '../support';

/** A tee and a green on either side of a wide lake, and `shore` around its east end. Nothing has an area. */
function roundALake(shore) {
  const codeAt = (col, row) => {
    if (col > 2 && col < 8 && row > 1 && row < 6) return 'g';
    if (col < 19 && row > 7 && row < 27) return 'w';
    if (col > 9 && col < 24 && row > 3 && row < 31) return shore;
    return '.';
  };
  const terrain = Array.from({ length: 36 }, (_, row) =>
    Array.from({ length: 44 }, (_, col) => codeAt(col, row)).join(''),
  );
  return courseWith({ terrain, holes: [{ par: 5, tees: ['F31'], cup: 'F4' }] });
}

const shareOnThePage = (placed) => {
  const { rests } = analyzeHole(placed, { difficulty: 'standard', focus: 0 });
  const block = cropOf(placed.sheet, placed.holeIndex, RULEBOOK);
  const restsOn = (hexes) => sum(hexes.map((each) => rests[indexIn(placed.sheet, each)]));
  return restsOn(hexesIn(placed.sheet).filter((each) => contains(block, each))) / restsOn(hexesIn(placed.sheet));
};

test.each([
  ['a separate fairway round a lake', roundALake('f')],
  ['a way round a lake through the rough', roundALake('.')],
  ['the starter', parseCourse(readProjectText('courses/heron-marsh.course.json')).value],
])('the page of %s holds the balls of the best play', { timeout: 60_000 }, (_, course) => {
  for (const placed of holesOf(course)) expect(shareOnThePage(placed)).toBeGreaterThan(0.98);
});

test('it holds all of a fairway in nobody’s area, and still leaves out far ground', () => {
  const block = cropOf(roundALake('f').sheets[0], 0, RULEBOOK);
  expect(['X5', 'X31', 'AJ18'].map((name) => contains(block, hex(name)))).toEqual([true, true, false]);
});
