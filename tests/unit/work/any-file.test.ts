import { expect, test } from 'vitest';
import { kindOf } from '../../../lib/core/file/kind';
import { LIMITS, MEGABYTE } from '../../../lib/core/file/limits';
import { unwrap } from '../../../lib/core/file/problem';
import { limitFor, parseAnyFile } from '../../../lib/work/any-file';
import { parseDesign, writeWork } from '../../../lib/work/work';
import { courseWith, readProjectText } from '../support';

const frozen = (name) => readProjectText(`tests/fixtures/frozen/${name}`);

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

test.each([
  ['golf-v2.game.json', 16],
  ['version-1.darts-game.json', 16],
  ['version-1.course.json', 8],
  ['version-1.backup.json', 256],
])('%s reads the same with its keys sorted, and has a limit of %i MB', (name, megabytes) => {
  const text = JSON.stringify(JSON.parse(frozen(name), sorted));
  expect(unwrap(parseAnyFile(text))).toEqual(unwrap(parseAnyFile(frozen(name))));
  for (const encoding of ['utf8', 'utf16le'])
    expect(limitFor(kindOf(Buffer.from(text, encoding)))).toBe(megabytes * MEGABYTE);
});

test('a course that would pass the limit with an item a line is written so that it opens again', () => {
  const { sheets, ...about } = courseWith({ terrain: ['.'] });
  const course = { ...about, notes: 'x'.repeat(LIMITS.fileBytes - 50_000), sheets: Array(1000).fill(sheets[0]) };
  expect(unwrap(parseDesign(writeWork(course))).sheets).toHaveLength(1000);
});
