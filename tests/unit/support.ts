import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unwrap } from '../../lib/core/file/problem';
import { hexAt } from '../../lib/core/hex/hex';
import { DIRECTION_NAMES, hexName, parseHexName } from '../../lib/core/hex/names';
import { parseCourse } from '../../lib/golf/course/read';

export const hex = parseHexName;

export const readProjectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

export const readProjectText = (path) => String(readProjectFile(path));

/** The text of a course file with these sheets. */
export const courseText = (...sheets) =>
  JSON.stringify({ format: 'hexlinks-course', version: 1, name: 'Test', sheets });

export const courseWith = (...sheets) => unwrap(parseCourse(courseText(...sheets)));

export const fixtureCourse = (name) => unwrap(parseCourse(readProjectText(`tests/fixtures/${name}.course.json`)));

/** A file of an earlier release as it is written today, which raises the version of any design or golf game in it. */
export const withTodaysVersion = (text) =>
  String(text)
    .replace(/("hexlinks-(?:course|darts)",\s*"version": ?)1/g, '$12')
    .replace(/("hexlinks-golf-game",\s*"version": )2/, '$13')
    .replace(/ *"windRolls": "before-play",\n/, '');

/** Checks a property with a fixed seed. */
export const holds = (property, numRuns = 100) => fc.assert(property, { seed: 18, numRuns });

const WEDGE_CODES = '..fffggstw';
const wedgeCode = fc.constantFrom(...WEDGE_CODES);
const terrainCode = fc.constantFrom(...WEDGE_CODES, 'x');

/** The fields of a sheet with every kind of ground and two playable holes. */
export const anySheetFields = (largestSide = 9) =>
  fc.tuple(fc.integer({ min: 3, max: largestSide }), fc.integer({ min: 3, max: largestSide })).chain(([cols, rows]) => {
    const codes = (unit, length) => fc.string({ unit, minLength: length, maxLength: length });
    const layer = (unit) => fc.array(codes(unit, cols), { minLength: rows, maxLength: rows });
    const name = fc.tuple(fc.nat(cols - 1), fc.nat(rows - 1)).map(([col, row]) => hexName(hexAt(col, row)));
    const hole = fc.uniqueArray(name, { minLength: 2, maxLength: 3 }).map(([cup, ...tees]) => ({ par: 4, tees, cup }));
    return fc.record({
      terrain: layer(terrainCode),
      areas: layer(fc.constantFrom(...'..1112r')),
      mixed: fc.dictionary(name, codes(wedgeCode, 6)),
      hills: fc.dictionary(name, fc.constantFrom(...DIRECTION_NAMES)),
      holes: fc.tuple(hole, hole),
      range: fc.record({
        tees: fc.tuple(name),
        zones: fc.array(fc.record({ points: fc.nat(5), hexes: fc.array(name, { minLength: 1, maxLength: 4 }) }), {
          minLength: 1,
          maxLength: 3,
        }),
      }),
    });
  });

export const anyCourse = (largestSide) => anySheetFields(largestSide).map((fields) => courseWith(fields));

export const plainRows = (side, code = '.') => Array(side).fill(code.repeat(side));

/** Reads a course of one sheet of 12 × 12 rough, with more fields for the sheet and for the course. */
export const readWith = (sheet = {}, course = {}) =>
  parseCourse(JSON.stringify({ ...JSON.parse(courseText({ terrain: plainRows(12), ...sheet })), ...course }));
