import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileNameFor } from '../../../lib/core/file/file-name';
import { readFormat } from '../../../lib/core/file/format';
import { parseJson } from '../../../lib/core/file/json-reader';
import { inline, writeJson } from '../../../lib/core/file/json-writer';
import { unwrap } from '../../../lib/core/file/problem';
import { percent, quote } from '../../../lib/core/words';
import { holds } from '../support';

describe('JSON', () => {
  test.each([
    [' \n', undefined, 'The file is empty.'],
    ['%PDF-1.3', undefined, 'not a Hexlinks file'],
    ['{\n"a": 1\n"b": 2}', 3, 'A comma is missing'],
    ['{"a" 1}', 1, 'A colon is missing'],
    ['{"a": [1,, 2]}', 1, 'a comma too many'],
    ['{"a": [1,\n', 2, 'ends too early'],
    ['{"a": "b\n}', 1, 'closing double quote'],
    ['{“a”: 1}', 1, 'straight double quotes'],
    ['{"a": B5}', 1, '"B5" is not understood here'],
    ['{"a": "C:\\maps"}', 1, 'A backslash'],
    ['{}\n}', 2, 'a bracket too many'],
    ['{"a": 1,\n"a": 2}', 2, '"a" is given twice'],
  ])('%j is refused with its line and cause', (text, line, cause) => {
    expect(parseJson(text).problems).toEqual([{ path: '', line, message: expect.stringContaining(cause) }]);
  });

  test('nesting is read up to its limit, and refused from there on', () => {
    const nested = (depth) => parseJson('['.repeat(depth) + ']'.repeat(depth));
    expect(nested(32).ok).toBe(true);
    for (const depth of [33, 100_000]) expect(nested(depth).problems[0].message).toContain('limit of 32');
  });

  test('whatever is written reads back equal', () => {
    holds(
      fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
        expect(JSON.stringify(unwrap(parseJson(writeJson([value, inline(value)]))))).toBe(
          JSON.stringify([value, value]),
        );
      }),
    );
  });
});

describe('migrations', () => {
  const appending = (mark) => (fields) => ({ ...fields, steps: fields.steps + mark });
  const format = { id: 'sample', migrations: [appending('a'), appending('b')], build: (fields) => fields };
  const read = (version) => readFormat(JSON.stringify({ format: 'sample', version, steps: '' }), [format]);

  test.each([
    [1, 'ab'],
    [2, 'b'],
    [3, ''],
  ])('version %i goes through the steps "%s"', (version, steps) => {
    expect(unwrap(read(version))).toEqual({ format: 'sample', version: 3, steps });
  });

  test('a newer version is refused', () => {
    expect(read(4).problems[0].message).toMatch(/version 4, from a newer Hexlinks.*up to version 3/);
  });
});

test.each([
  ['St. Andrew’s: Old/New', 'st-andrews-old-new.pdf'],
  ['Žabí Пруд', 'žabí-пруд.pdf'],
  ['../..', 'hexlinks.pdf'],
  ['CON', 'con-1.pdf'],
  ['x'.repeat(500), `${'x'.repeat(60)}.pdf`],
])('a title gives a safe file name (%#)', (title, name) => {
  expect(fileNameFor(title, 'pdf')).toBe(name);
});

test('a quoted value is short and cannot steer a terminal', () => {
  expect(quote(`\u009b${'x'.repeat(99)}`)).toBe(`" ${'x'.repeat(37)}…`);
});

test('a percentage never rounds to impossible or certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
