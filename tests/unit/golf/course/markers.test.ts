import { expect, test } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { wedgeOf } from '../../../../lib/core/hex/wedges';
import { tileAt } from '../../../../lib/golf/course/course';
import { markerFootprint, placeMarkers } from '../../../../lib/golf/course/markers';
import { parseCourse } from '../../../../lib/golf/course/read';
import { paintWedges } from '../../../../lib/golf/edit/paint-shapes';
import { courseWith, hex, readProjectText } from '../../support';

test('automatic markers cover only flat rough, and not each other', () => {
  const [starter] = parseCourse(readProjectText('courses/heron-marsh.course.json')).value.sheets;
  const sheet = { ...starter, holes: starter.holes.map((hole) => ({ ...hole, marker: null })) };
  const spots = placeMarkers(sheet);
  const covered = spots.flatMap(markerFootprint);
  expect(spots).not.toContain(null);
  expect(new Set(covered).size).toBe(covered.length);
  for (const each of covered) expect(tileAt(sheet, each)).toMatchObject({ wedges: Array(6).fill('rough'), hill: null });
});

test('with no rough to stand on, only a marker that the designer placed is on the map', () => {
  const holes = [
    { par: 3, tees: ['A1'], marker: 'C1' },
    { par: 3, tees: ['B1'] },
  ];
  expect(placeMarkers(courseWith({ terrain: ['fff'], holes }).sheets[0])).toEqual([hex('C1'), null]);
});

test('a marker stands on mixed hexes that count as rough before it leaves the map', () => {
  const [plain] = courseWith({ terrain: Array(6).fill('.'.repeat(9)), holes: [{ par: 3, tees: ['A1'] }] }).sheets;
  const slivers = hexesIn(plain).map((each) => wedgeOf(each, 0));
  expect(placeMarkers(paintWedges(plain, slivers, 'sand'))).toEqual([expect.any(Number)]);
});
