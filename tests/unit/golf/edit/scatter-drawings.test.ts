import { expect, test } from 'vitest';
import { gap } from '../../../../lib/core/geometry/plane';
import { centerOf } from '../../../../lib/core/hex/positions';
import { terrainAt } from '../../../../lib/golf/course/course';
import { pointOf } from '../../../../lib/golf/course/decorations/decorations';
import { scatteredAlong } from '../../../../lib/golf/edit/scatter-drawings';
import { courseWith, hex } from '../../support';

const [SHORE] = courseWith({
  terrain: [...Array(6).fill('.'.repeat(40)), ...Array(6).fill('w'.repeat(40))],
  holes: [{ par: 3, tees: ['T5'], cup: 'A1' }],
  decorations: ['sheep', 'cottage'].map((name) => ({ name, hex: 'B6' })),
}).sheets;
const [SHEEP, COTTAGE] = SHORE.decorations;

const along = (first, last) => scatteredAlong(SHORE, first, ['B6', last].map(hex).map(centerOf));

test('a flock keeps to its own ground, apart, and clear of the tee', () => {
  const flock = along(SHEEP, 'AN6');
  const places = flock.map(pointOf);
  expect(flock.length).toBeGreaterThan(10);
  expect(new Set(flock.map((each) => terrainAt(SHORE, each.hex)))).toEqual(new Set(['rough']));
  expect(new Set(flock.map(({ size }) => size)).size).toBeGreaterThan(2);
  for (const [index, at] of places.entries())
    expect(
      Math.min(...[centerOf(hex('T5')), ...places.slice(index + 1)].map((other) => gap(at, other))),
    ).toBeGreaterThan(1);
});

test('those that stand stay where they are while the stroke grows', () => {
  const early = along(SHEEP, 'P6');
  expect(early.length).toBeGreaterThan(3);
  expect(
    along(SHEEP, 'AN6')
      .slice(0, early.length)
      .map(({ hex: each }) => each),
  ).toEqual(early.map(({ hex: each }) => each));
});

test('a village has several kinds of house', () => {
  expect(new Set(along(COTTAGE, 'AN6').map(({ figure }) => figure)).size).toBe(3);
});

test('no drawing is scattered onto a marker or a label', () => {
  const [lettered] = courseWith({
    terrain: Array(12).fill('.'.repeat(40)),
    holes: [{ par: 3, tees: ['A12'], cup: 'A1', marker: 'L6', name: 'The Long Way Home' }],
    labels: [{ text: 'The Common', hex: 'AB6', size: 1.5 }],
  }).sheets;
  const flock = scatteredAlong(lettered, SHEEP, ['B6', 'AN6'].map(hex).map(centerOf));
  expect(flock.length).toBeGreaterThan(5);
  for (const spot of ['L6', 'L7', 'Z6', 'AB6', 'AD6'])
    expect(Math.min(...flock.map((each) => gap(pointOf(each), centerOf(hex(spot)))))).toBeGreaterThan(1);
});
