import { expect, test } from 'vitest';
import { inEnglish } from '../../../lib/core/language/catalog';
import { dartsGuide } from '../../../lib/darts/teaching/guide';

const GUIDE = dartsGuide(inEnglish, 'color');
const plain = (text) => text.replace(/\s/g, ' ');

test('the pictured dice lie where their captions say', () => {
  const { figures } = GUIDE.find(({ kind }) => kind === 'figures');
  expect(figures.map(({ text }) => plain(text).split(': ')[1])).toEqual([
    '5 × 2 = 10.',
    '3 × (4 + 2) = 18.',
    '4 × 3 = 12.',
  ]);
});

test('the examples show a void throw, a win, a miss and a knockout', () => {
  const [two, more] = GUIDE.filter(({ kind }) => kind === 'story').map(({ turns }) =>
    plain(
      turns
        .flat()
        .map(({ text }) => text)
        .join('; '),
    ),
  );
  expect(two).toMatch(/18 is too much: still 14.*leaves 4; A wins\.$/);
  expect(more).toMatch(/off the board: 0, which leaves 88.*B has the most left, and is out\.$/);
});
