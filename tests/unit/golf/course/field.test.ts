import { expect, test } from 'vitest';
import { fieldOf, lieAt } from '../../../../lib/golf/course/field';
import { DIFFICULTIES } from '../../../../lib/golf/course/terrain';
import { courseWith, hex } from '../../support';

test.each([
  ['gffffw', 'green fairway water'],
  ['sss...', 'rough rough sand'],
  ['ttssww', 'sand sand water'],
])('the wedges %s play as %s, from easy to hard', (wedges, lies) => {
  const [sheet] = courseWith({ terrain: ['.'], mixed: { A1: wedges } }).sheets;
  expect(DIFFICULTIES.map((difficulty) => lieAt(fieldOf(sheet, 0, difficulty), hex('A1'))).join(' ')).toBe(lies);
});

test('a tee is fairway, the cup is green, and another hole’s short grass is rough', () => {
  const holes = [{ par: 3, tees: ['A1'], cup: 'B1' }, { par: 3 }];
  const field = fieldOf(courseWith({ terrain: ['ssfgsf'], areas: ['11222.'], holes }).sheets[0], 0, 'standard');
  expect(field.lies).toEqual(['fairway', 'green', 'rough', 'rough', 'sand', 'fairway']);
  expect(lieAt(field, hex('A2'))).toBeNull();
});
