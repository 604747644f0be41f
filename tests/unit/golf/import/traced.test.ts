import { deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { IMPORT_FILE_BYTES } from '../../../../lib/core/file/limits';
import { ofKind } from '../../../../lib/golf/import/features';
import { featureKindOf } from '../../../../lib/golf/import/kinds';
import { meaningOf } from '../../../../lib/golf/import/read/shape-names';
import { area, box, folder, green, kml, node, placemark, tee, way } from '../../../fixtures/maps';
import { hasAt, metersOf, outlineOf, parsOf, readRealCourse, said, siteNames, smallMap } from './support';

const MILL_MEADOW = smallMap('traced.kml');

test('a tracing of polygons gives its holes, and no credit to OpenStreetMap', () => {
  const realCourse = readRealCourse(MILL_MEADOW);
  expect(realCourse).toMatchObject({ name: 'Mill Meadow', credit: '', assumptions: [] });
  expect(parsOf(realCourse)).toEqual([4, 3]);
  expect([hasAt(realCourse, 'sand', [25, 310]), hasAt(realCourse, 'water', [65, 280])]).toEqual([true, true]);
});

test.each([
  ['mill_meadow_hole_10_11_tee', 'tee', [10, 11]],
  ['Holes 2 & 16 green', 'green', [2, 16]],
  ['Hole 1 and Hole 18 Fairway', 'fairway', [1, 18]],
  ['hole_1_tee_2', 'tee', [1]],
  ['Hole07Bunker3', 'sand', [7]],
  ['HOLE-3-FAIRWAY-BUNKER', 'sand', [3]],
  ['holegreen 4', 'green', [4]],
  ['H5 FW', 'fairway', [5]],
  ['G12', 'green', [12]],
  ['#9 Tee Box (back)', 'tee', [9]],
  ['3rd Green', 'green', [3]],
  ['Eighteenth tees', 'tee', [18]],
  ['Green tee 6', 'tee', [6]],
  ['Tee 6 green', 'tee', [6]],
  ['Bunker left of green 8', 'sand', [8]],
  ['Hole 8 greenside sand trap', 'sand', [8]],
  ['Par 5 hole 2 water hazard', 'water', [2]],
  ['150 yd bunker', 'sand', []],
  ['pebble_beach_no_2_hole_7_green', 'green', [7]],
  ['Bahn 4 Grün', 'green', [4]],
  ['Départ trou 5', 'tee', [5]],
  ['Hole 4 tee to green', 'hole', [4]],
  ['Hole 4 path to green', 'path', [4]],
  ['Green Lake Golf Club', null, []],
  ['Woods', 'trees', []],
  ['Untitled Polygon', null, []],
])('%s is a %s of %o', (name, kind, numbers) => {
  const meaning = meaningOf(name);
  expect([meaning.tags && featureKindOf(meaning.tags), meaning.numbers]).toEqual([kind, numbers]);
});

describe('a tracing', () => {
  const [TEE, GREEN] = [tee([0, 0]), green([0, 350])];
  const first = [placemark('Hole 1 tee', TEE), placemark('Hole 1 green', GREEN)];
  const traced = (...inside) => readRealCourse(kml('sand_valley.kml', ...inside));
  const data = (fields) =>
    `<ExtendedData><SchemaData>${Object.entries(fields)
      .map(([name, value]) => `<SimpleData name="${name}">${value}</SimpleData>`)
      .join('')}</SchemaData></ExtendedData>`;

  test.each([
    ['a folder for each hole', [folder('1', placemark('Tee 2', TEE), placemark('green', GREEN))]],
    [
      'a folder for each kind',
      [folder('Front 9', folder('Tees', placemark('1', TEE)), folder('Greens', placemark('1', GREEN)))],
    ],
    [
      'a folder for several holes',
      [folder('Holes 1-9', placemark('Tee 1', TEE), folder('1 - The Pond', placemark('Green', GREEN)))],
    ],
    ['points', [placemark('T1', node({}, [0, 0])), placemark('Hole 1', node({}, [0, 350]))]],
    ['a line', [placemark('sand_valley_hole_1', way({}, [0, 0], [0, 350]))]],
    [
      'tags as data',
      [placemark('', TEE, data({ golf: 'tee', ref: 1 })), placemark('', GREEN, data({ golf: 'green', ref: 1 }))],
    ],
    ['a name that corrects the data', [placemark('Hole 1 tee', TEE, data({ golf: 'tee', ref: 14 })), first[1]]],
    ['numbered practice greens', [placemark('Putting green 1', area({}, box(90, 90, 150, 150))), ...first]],
    ['several tees', [placemark('Hole 1 red tee', tee([0, 60])), ...first]],
  ])('may have %s', (_, inside) => {
    const realCourse = traced(...inside);
    expect([realCourse.name, realCourse.holes[0].number, metersOf(realCourse)]).toEqual(['Sand Valley', 1, [350]]);
  });

  test('takes a par from a description, and credits data from OpenStreetMap', () => {
    const realCourse = traced(
      folder('Hole 1', '<description>par 5</description>', placemark('tee', TEE, data({ osm_id: 7 })), first[1]),
    );
    expect([parsOf(realCourse), realCourse.credit]).toEqual([[5], expect.stringContaining('OpenStreetMap')]);
  });

  test('gives a shared tee and a shared green to both holes', () => {
    const realCourse = traced(
      placemark('hole_1_2_tee', TEE),
      placemark('hole_1_3_green', GREEN),
      placemark('hole_2_green', green([150, 0])),
      placemark('hole_3_tee', tee([500, 350])),
    );
    expect(parsOf(realCourse)).toEqual([4, 3, 5]);
  });

  test('follows the fairway around a dogleg', () => {
    const fairway = area({}, [
      [-20, 90],
      [20, 90],
      [20, 230],
      [180, 230],
      [180, 270],
      [-20, 270],
      [-20, 90],
    ]);
    const realCourse = traced(first[0], placemark('1 fairway', fairway), placemark('1 green', green([200, 250])));
    const { line } = realCourse.holes[0];
    expect(line).toHaveLength(3);
    expect(Math.hypot(line[1].x - line[0].x, line[1].y - line[0].y + 250)).toBeLessThan(25);
  });

  test('keeps islands, and closes a path that was meant as an outline', () => {
    const realCourse = traced(
      ...first,
      placemark('Lake', area({}, box(30, 0, 130, 300), box(50, 20, 70, 40))),
      placemark('water_hole', area({}, box(50, 220, 70, 240))),
      placemark('Bunker', way({}, ...box(-40, 200, -20, 220).slice(0, -1), [-40, 205])),
    );
    expect([30, 150, 230].map((north) => hasAt(realCourse, 'water', [60, north]))).toEqual([false, true, false]);
    expect(hasAt(realCourse, 'sand', [-30, 210])).toBe(true);
  });

  test('guesses a missing tee, and lists what it cannot use', () => {
    const realCourse = traced(
      ...first,
      placemark('Green 2', green([200, 100])),
      placemark('Tee 3', tee([90, 0])),
      placemark('Car park', TEE),
    );
    expect(realCourse.holes.map(({ isTeeGuessed = false }) => isTeeGuessed)).toEqual([false, true]);
    expect(said(realCourse)).toMatch(
      /1 shape whose name says no kind of ground: "Car park"[\s\S]*hole 3: a tee is mapped/,
    );
  });

  test('may hold two courses', () => {
    const round = (name, east) =>
      folder(
        name,
        ...[1, 2].flatMap((number) => [
          placemark(`Tee ${number}`, tee([east + 60 * number, 0])),
          placemark(`Green ${number}`, green([east + 60 * number, 300])),
        ]),
      );
    const content = kml('Ask', round('Lake Course', 0), round('Hill Course', 200));
    expect(siteNames(content)).toEqual(['Ask: Lake Course', 'Ask: Hill Course']);
    expect(ofKind(readRealCourse(content, 'hill').features, 'tee')).toHaveLength(2);
  });

  test.each([
    ['no names', [placemark('Untitled Polygon', GREEN)], 'It has "Untitled Polygon". Name each shape'],
    ['only a link', ['<NetworkLink><name>Map</name></NetworkLink>'], 'only links to a map on the web'],
  ])('with %s says what to do', (_, inside, message) => expect(() => traced(...inside)).toThrow(message));
});

describe('a KMZ', () => {
  const kmz = zipSync({
    'files/icon.png': new Uint8Array(99),
    'doc.kml': strToU8(MILL_MEADOW),
    '__MACOSX/._doc.kml': Uint8Array.of(0, 5),
  });

  function understated() {
    const packed = deflateRawSync(Buffer.alloc(IMPORT_FILE_BYTES + 1), { level: 1 });
    const header = Buffer.from(zipSync({ 'doc.kml': strToU8('<kml/>') })).subarray(0, 30 + 'doc.kml'.length);
    header.writeUInt32LE(packed.length, 18);
    return Buffer.concat([header, packed]);
  }

  test('gives the same course', () => {
    expect(outlineOf(readRealCourse(kmz))).toEqual(outlineOf(readRealCourse(MILL_MEADOW)));
  });

  test.each([
    ['is cut off', () => kmz.subarray(0, 400), 'damaged or cut off'],
    ['has no KML', () => zipSync({ 'map.osm': strToU8('<osm/>') }), 'no KML in it'],
    ['unpacks past the limit, whatever size it states,', understated, 'limit of 32 MB'],
  ])('that %s is refused', (_, make, message) => expect(() => readRealCourse(make())).toThrow(message));
});
