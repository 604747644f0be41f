import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { seatColor } from '../../../lib/core/drawing/player-colors';
import { separatorFor, writeCsv } from '../../../lib/core/file/csv';
import { unwrap } from '../../../lib/core/file/problem';
import { evenGroups } from '../../../lib/core/roster/names';
import { parseRoster, writeRoster } from '../../../lib/core/roster/read';
import { holds } from '../support';

const namesIn = (content) => unwrap(parseRoster(content)).map(({ name }) => name);

const CLASS = ['Zoë Roy', 'Ben Lee', 'Ida Berg'];

test.each([
  ['a name a line', 'Zoë Roy\nBen Lee\nIda Berg'],
  ['with empty lines and stray spaces', '\uFEFF\r\n Zoë  Roy \r\n\r\nBen\u00a0Lee\rIda Berg\r\n'],
  ['with its accents apart', 'Zoe\u0308 Roy\nBen Lee\nIda Berg'],
  ['numbered', '1. Zoë Roy\n2) Ben Lee\n3 Ida Berg'],
  ['with bullets', '- Zoë Roy\n• Ben Lee\n* Ida Berg'],
  ['on one line', 'Zoë Roy, Ben Lee, Ida Berg'],
  ['under a heading', 'Names:\nZoë Roy\nBen Lee\nIda Berg'],
  ['with commas', 'Name,Email\nZoë Roy,z@x.org\n,\nBen Lee,b@x.org\n"Ida Berg",i@x.org\n'],
  ['with semicolons and a title', 'Class 4b, spring;;\n;;\nNr.;Name;Vorname\n1;Roy;Zoë\n2;Lee;Ben\n;;\n3;Berg;Ida'],
  ['with a declared separator', 'sep=|\nNom|Prénom\nRoy|Zoë\nLee|Ben\nBerg|Ida'],
  [
    'pasted from a spreadsheet',
    'ID\tLast name\tFirst name\tGrade\n7\tRoy\tZoë\t4,5\n8\tLee\tBen\t3,0\n9\tBerg\tIda\t2,5',
  ],
  ['in Spanish', 'Apellidos,Nombre\nRoy,Zoë\nLee,Ben\nBerg,Ida'],
  ['with a header of its own words', 'Kids in 4b,Age\nZoë Roy,9\nBen Lee,10\nIda Berg,9'],
  ['running on over lines', 'Zoë Roy, Ben Lee,\nIda Berg'],
  ['as a school writes it', 'Pupil surname,Pupil forename\nRoy,Zoë\nLee,Ben\nBerg,Ida'],
  ['under a title', 'Class 4b\n\nZoë Roy\nBen Lee\nIda Berg'],
  ['with no header', '1;Zoë;Roy;F;Red\n2;Ben;Lee;M;Red\n3;Ida;Berg;F;Red'],
  ['as UTF-16', Buffer.from('\uFEFFZoë Roy\r\nBen Lee\r\nIda Berg', 'utf16le')],
  ['as Windows saves it', Buffer.from('Name\r\nZoë Roy\r\nBen Lee\r\nIda Berg', 'latin1')],
])('a roster is read %s', (_how, content) => {
  expect(namesIn(content)).toEqual(CLASS);
});

test.each([
  ['"Roy, Zoë"\n"Lee, Ben"', ['Roy, Zoë', 'Lee, Ben']],
  ['"Ace" Roy\nBen Lee\nIda', ['"Ace" Roy', 'Ben Lee', 'Ida']],
  ['Zoë Roy\nBen Lee, Jr.\nIda Berg', ['Zoë Roy', 'Ben Lee, Jr.', 'Ida Berg']],
  ['Name\nRoy, Zoë\nLee, Ben', ['Roy, Zoë', 'Lee, Ben']],
  ['Al\nBo 2\nCy\nDi', ['Al', 'Bo 2', 'Cy', 'Di']],
  ['Table 1\nTable 2', ['Table 1', 'Table 2']],
  ['Li Wei\nWei Li', ['Li Wei', 'Wei Li']],
  ['17\n23', ['17', '23']],
  ['李明\n王芳', ['李明', '王芳']],
])('%j keeps its names', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test('groups come from their column', () => {
  expect(unwrap(parseRoster('Team;Name\nRed;Zoë\n;Ben'))).toEqual([
    { name: 'Zoë', group: 'Red' },
    { name: 'Ben', group: '' },
  ]);
});

test('groups come from headings', () => {
  expect(unwrap(parseRoster('Team 1\nZoë\nBen\n\nTeam Red:\nIda')).map(({ name, group }) => name + group)).toEqual([
    'Zoë1',
    'Ben1',
    'IdaRed',
  ]);
});

test('a guess, and namesakes, are told of', () => {
  const { value, warnings } = parseRoster('Zoë,Roy\nBen,Lee\nzoe,roy\nIda,Berg\nAl,Day');
  expect(value[2].name).toBe('zoe roy 2');
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('read as "Zoë Roy"'),
    expect.stringContaining('numbered: zoe roy 2'),
  ]);
});

test.each([
  ['no names', 'Name;Group\n;\n'],
  ['no names', ' \n'],
  ['CSV UTF-8', Buffer.from('PK\x03\x04\x14\x00\x06\x00xl/workbook.xml', 'latin1')],
  ['limit of 300', Array.from({ length: 301 }, (_, index) => `Kid ${index}`).join('\n')],
  ['limit of 1 MB', 'a\n'.repeat(600_000)],
])('a bad roster is refused: %s', (cause, content) => {
  expect(parseRoster(content).problems[0].message).toContain(cause);
});

test.each([[['Zoë', 'Ben']], [['Roy, Zoë']], [['Roy; Zoë', '"Ace"']], [['Ben', 'Name']]])(
  '%j is written so that it reads back',
  (names) => {
    expect(namesIn(writeRoster(names.map((name) => ({ name, group: '' }))))).toEqual(names);
  },
);

test('groups are as few and as even as can be', () => {
  holds(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40 }), fc.integer({ min: 1, max: 8 }), (people, most) => {
      const sizes = evenGroups(people, most).map((group) => group.length);
      expect(evenGroups(people, most).flat()).toEqual(people);
      expect(sizes).toHaveLength(Math.ceil(people.length / most));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(most, Math.min(...sizes) + 1));
    }),
  );
});

test('in a CSV file names stay text, and numbers stay numbers', () => {
  const risky = ['=SUM(A1)', '+49', '-Al', '@home', '007', '1-2', 'TRUE', 'May 5'];
  const safe = ['Zoë "Ace"; Roy, Jr.', 'May'];
  const text = writeCsv(
    [...risky, ...safe].map((name) => [name, -2, null]),
    ';',
  );
  expect(text[0]).toBe('\uFEFF');
  expect(Papa.parse(text.trim(), { delimiter: ';' }).data).toEqual(
    [...risky.map((name) => `'${name}`), ...safe].map((name) => [name, '-2', '']),
  );
  expect(['en-US', 'de-DE'].map(separatorFor)).toEqual([',', ';']);
});

test('no two of 99 seats share a color', () => {
  expect(new Set(Array.from({ length: 99 }, (_, seat) => seatColor(seat))).size).toBe(99);
});
