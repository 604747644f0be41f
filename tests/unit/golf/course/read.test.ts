import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeProblem, unwrap } from '../../../../lib/core/file/problem';
import { readText } from '../../../../lib/core/file/text';
import { tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { courseText, fixtureCourse, hex, holds, readProjectText } from '../../support';

const CLEAN = readProjectText('tests/fixtures/pond-corner.course.json');

const rough = (cols, rows) => ({ terrain: Array(rows).fill('.'.repeat(cols)) });
const withHoles = (amount) => ({ ...rough(1, 1), holes: Array(amount).fill({ par: 3 }) });
const refusalOf = (text) => parseCourse(text).problems?.map(describeProblem).join('\n');

test('every field lands on its hex', () => {
  const [sheet] = fixtureCourse('pond-corner').sheets;
  expect(sheet).toMatchObject({ cols: 5, rows: 5, holes: [{ par: 3, tees: [hex('B5'), hex('C5')], cup: hex('C1') }] });
  expect(tileAt(sheet, hex('C3')).wedges.join()).toBe('fairway,water,water,fairway,fairway,fairway');
  expect(tileAt(sheet, hex('B4'))).toEqual({ wedges: Array(6).fill('fairway'), hill: 1, area: 0 });
});

test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['comments', `// Mine\n${CLEAN.replace('"holes"', '/* one */ "holes"')}`],
  ['trailing commas', CLEAN.replace('"C5"]', '"C5",],').replace(',,', ',').replace('"C1"', '"C1",')],
  ['no-break spaces', CLEAN.replaceAll('  ', '\u00a0\u00a0')],
  ['other case and stray spaces', CLEAN.replace('"B4": "NE"', '"b 4": " ne"').replace('tffw.', 'T F F W .')],
  ['a code fence around it', `\`\`\`json\n${CLEAN}\`\`\`\n`],
  ['wide letters', CLEAN.replace('fwwfff', 'ｆｗｗｆｆｆ').replace('B5', 'Ｂ５')],
  ['numbers in quotes', CLEAN.replace('"par": 3', '"par": "3"').replace('"version": 1', '"version": "1"')],
  ['null for what is absent', CLEAN.replace('"holes"', '"range": null, "holes"')],
  ['a tee given twice', CLEAN.replace('"C5"', '"C5", "b5"')],
])('a file with %s reads as the clean one', (_what, content) => {
  expect(content).not.toEqual(CLEAN);
  expect(readText(content, parseCourse)).toEqual({ ok: true, value: fixtureCourse('pond-corner'), warnings: [] });
});

test.each([
  ['hexlinks-course', 'tiled', 'line 2, format: The field "format" should be "hexlinks-course", not "tiled".'],
  ['"version": 1', '"version": 3', 'line 3, version: This file is of version 3, from a newer Hexlinks.'],
  ['"version": 1,', '', 'version: The field "version" should be 2, but the file has none.'],
  ['"name": "Pond Corner",', '', 'name: This is missing. It should be text in double quotes.'],
  ['.ggg.', '.ggg', 'line 7, sheets[0].terrain[0]: Row 1 has 4 hexes, but the sheet is 5 wide.'],
  ['tffw.', 'tfqw.', 'line 9, sheets[0].terrain[2]: "q" at C3 means nothing here. Use . (rough)'],
  ['"11111", ', '', 'areas: The areas have 4 rows, but the terrain has 5.'],
  ['11111', '1z111', 'areas[0]: "z" at B1 means nothing here.'],
  ['fwwfff', 'fww', 'mixed.C3: A mixed hex needs six characters, one per wedge, not 3.'],
  ['fwwfff', 'fwwffq', 'mixed.C3: "fwwffq" holds an unknown terrain.'],
  ['"NE"', '"E"', 'hills.B4: "E" is not a direction. Use N, NE, SE, S, SW or NW.'],
  ['"NE"', '"NE", "b4": "S"', 'hills.b4: B4 is given twice.'],
  ['"C1"', '"F1"', 'line 15, sheets[0].holes[0].cup: F1 is off the sheet, which runs from A1 to E5.'],
  ['"B5"', '"5B"', 'tees[0]: "5B" is not the name of a hex.'],
  ['"par": 3', '"par": 3.5', 'par: This should be a whole number from 1 to 20, not 3.5.'],
  ['"par": 3', '"par": 21', 'par: This should be a whole number from 1 to 20, not 21.'],
  ['"holes"', '"range": { "zones": [{ "points": 1000, "hexes": [] }] }, "holes"', 'from 0 to 999, not 1000.'],
])('changing %s to %s is refused with the place and the cause', (from, to, message) => {
  expect(refusalOf(CLEAN.replace(from, to))).toContain(message);
});

describe('limits', () => {
  const largest = Array(6).fill(rough(128, 128));
  const fullest = Array(4).fill(withHoles(18));

  test.each([
    ['The sheet is 129 hexes wide, and the limit is 128.', [rough(128, 1)], [rough(129, 1)]],
    ['There are more rows than the limit of 128.', [rough(1, 128)], [rough(1, 129)]],
    ['The rows are empty.', [rough(1, 1)], [rough(0, 1)]],
    ['This list of sheets is empty.', [rough(1, 1)], []],
    ['There are more holes on one sheet than the limit of 18.', [withHoles(18)], [withHoles(19)]],
    ['The course has 73 holes, and the limit is 72.', fullest, [...fullest, withHoles(1)]],
    [
      'The course has 100,001 hexes, and the limit is 100,000.',
      [...largest, rough(106, 16)],
      [...largest, rough(106, 16), rough(1, 1)],
    ],
  ])('%s', (message, within, beyond) => {
    expect(refusalOf(courseText(...within))).toBeUndefined();
    expect(refusalOf(courseText(...beyond))).toContain(message);
  });

  test('one slip in every row gives a short list', () => {
    expect(parseCourse(courseText({ terrain: Array(100).fill('q') })).problems).toHaveLength(20);
  });
});

test('a misspelled field is a warning that suggests the right one', () => {
  expect(parseCourse(CLEAN.replace('"hills"', '"Hill"')).warnings.map(describeProblem)).toEqual([
    'line 14, sheets[0].Hill: The field "Hill" is unknown. It is kept, but has no effect. Did you mean "hills"?',
  ]);
});

describe('any input gives a course that can be saved again, or a problem', () => {
  const FULL = readProjectText('tests/fixtures/frozen/version-1.course.json');

  function expectCourseOrProblem(content) {
    const read = readText(content, parseCourse);
    if (!read.ok) return expect(read.problems[0].message).not.toMatch(/^$|Invalid input|undefined|\[object/);
    const saved = writeCourse(read.value);
    const reread = unwrap(parseCourse(saved));
    expect([writeCourse(reread), findDesignProblems(reread)]).toEqual([saved, findDesignProblems(read.value)]);
  }

  test('random bytes', () => {
    holds(fc.property(fc.uint8Array(), (bytes) => void expectCourseOrProblem(Uint8Array.of(0x7b, ...bytes))));
  });

  test('a file with a stretch of text replaced', () => {
    holds(
      fc.property(fc.nat(FULL.length), fc.nat(4), fc.string({ maxLength: 3 }), (at, length, typed) => {
        expectCourseOrProblem(FULL.slice(0, at) + typed + FULL.slice(at + length));
      }),
      500,
    );
  });

  test('a file with any one value replaced', () => {
    holds(
      fc.property(fc.nat(75), fc.jsonValue({ maxDepth: 2 }), (target, other) => {
        let seen = 0;
        expectCourseOrProblem(JSON.stringify(JSON.parse(FULL), (_key, value) => (seen++ === target ? other : value)));
      }),
      500,
    );
  });
});
