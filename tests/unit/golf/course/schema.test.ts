import { expect, test } from 'vitest';
import * as z from 'zod';
import { courseSchema } from '../../../../lib/golf/course/schema';
import { readProjectFile, readProjectText } from '../../support';

const jsonSchema = z.toJSONSchema(courseSchema, { unrepresentable: 'any' });

/** Knows only what the JSON Schema says, as a text editor would. */
const validator = z.fromJSONSchema(JSON.parse(JSON.stringify(jsonSchema)));

test('the served JSON Schema is up to date (renew it with vitest --update)', async () => {
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../../public/schema/course.schema.json',
  );
});

test.each([
  'courses/heron-marsh',
  'courses/gull-harbor',
  'tests/fixtures/pond-corner',
  'tests/fixtures/roadside',
  'tests/fixtures/scatter',
  'tests/fixtures/three-lanes',
  'tests/fixtures/frozen/version-1',
  'tests/fixtures/frozen/version-2',
  'tests/fixtures/frozen/landscape',
])('the JSON Schema accepts %s', (name) => {
  expect(validator.safeParse(JSON.parse(readProjectFile(`${name}.course.json`))).error).toBeUndefined();
});

test.each([
  ['tffw.', 'tfqw.'],
  ['fwwfff', 'fwxfff'],
  ['fwwfff', 'fww'],
  ['"NE"', '"E"'],
  ['"C1"', '"1C"'],
  ['"par": 3,', ''],
  ['"terrain"', '"ground"'],
])('the JSON Schema objects to changing %s to %s', (from, to) => {
  const text = readProjectText('tests/fixtures/pond-corner.course.json').replace(from, to);
  expect(validator.safeParse(JSON.parse(text)).success).toBe(false);
});
