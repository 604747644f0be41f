import { expect, test } from 'vitest';
import { plan, printed, STARTER } from './printing';

const pupils = (amount) => Array.from({ length: amount }, (_, index) => `Pupil ${index + 1}`);
const bytesFor = async (options) => (await (await plan(STARTER, options)).write()).pdf.length;

test.each([
  ['sheets', {}],
  ['a booklet with bleed', { layout: 'booklet', bleedMm: 3 }],
  ['sheets with handicaps', { handicaps: Array.from({ length: 21 }, (_, index) => index) }],
])('the maps of %s are written once, however many names there are', async (_, options) => {
  const [one, many] = [
    await bytesFor({ ...options, names: pupils(1) }),
    await bytesFor({ ...options, names: pupils(21) }),
  ];
  expect((many - one) / 20).toBeLessThan(one / 20);
});

test('each page has the name of its own set and no other, beside all that the sets share', async () => {
  const { pages } = await printed(STARTER, { names: pupils(3), players: 2 });
  const namesOn = ({ text }) => [...new Set(text.match(/Pupil \d/g))].join();
  expect(pages.map(namesOn)).toEqual(['Pupil 1,Pupil 2', 'Pupil 1,Pupil 2', 'Pupil 3', 'Pupil 3']);
  for (const { text } of pages) expect(text).toContain('Heron Marsh');
});

test('a name that takes two lines has room for them, also if it is not the first', async () => {
  const long = `${'Maximiliane Wolkenstein '.repeat(4)}Last`;
  const { pages } = await printed(STARTER, { names: ['Al', long], paper: 'a5', orientation: 'portrait' });
  const { words } = pages[pages.length / 2];
  const [lastLine, column] = [/difficulty/, /^A\b/].map((text) => words.find((word) => text.test(word.text)));
  expect(lastLine.top).toBeGreaterThan(words.find(({ text }) => text.startsWith('Maximiliane')).bottom);
  expect(lastLine.bottom).toBeLessThan(column.top);
});
