import { describe, expect, test } from 'vitest';
import { planOf } from '../../../../lib/golf/import/land/plan';
import { area, box, CLUB, green, osmXml, way } from '../../../fixtures/maps';
import { hasAt, importText, outlineOf, readRealCourse, realCourseWith, said, smallMap } from './support';

const sheetsOf = (content) => importText(content).course.sheets;
const wedgesOf = (sheets, terrain) =>
  sheets[0].tiles.flat().flatMap(({ wedges }) => wedges.filter((each) => each === terrain)).length;
const kindsIn = (content) => readRealCourse(content).features.map(({ kind }) => kind);

const HOLE = [way({ golf: 'hole' }, [0, 0], [0, 350]), green([0, 350])];

test.each(['inner-out-geom.json', 'inner-body-skel.json'])('in %s, a relation’s member keeps its own tags', (name) => {
  expect(outlineOf(readRealCourse(smallMap(name)))).toEqual(outlineOf(readRealCourse(smallMap('inner-control.osm'))));
  expect(kindsIn(smallMap(name))).toEqual(expect.arrayContaining(['sand', 'water', 'green', 'pin']));
});

test('Overpass XML has its places beside the references', () => {
  const nds = (places) => places.map(([lon, lat]) => `<nd lon="${lon}" lat="${lat}"/>`).join('');
  const realCourse = readRealCourse(`<osm><way id="1">${nds([
    [0, 0],
    [0, 0.003],
  ])}<tag k="golf" v="hole"/></way>
    <relation id="1"><member type="way" ref="2" role="outer">${nds(box(0.0005, 0, 0.001, 0.001))}</member>
    <tag k="type" v="multipolygon"/><tag k="natural" v="water"/></relation></osm>`);
  expect(hasAt(realCourse, 'water', [80, 50])).toBe(true);
});

test.each([
  ['trees-in-rough.osm', 'trees-control.osm', 'trees'],
  ['lake-cut-by-export.osm', 'lake-control.osm', 'water'],
])('%s gives the sheets of %s', (name, control, terrain) => {
  const sheets = sheetsOf(smallMap(name));
  expect(sheets).toEqual(sheetsOf(smallMap(control)));
  expect(wedgesOf(sheets, terrain)).toBeGreaterThan(100);
});

describe('land that the export cut', () => {
  const lake = smallMap('lake-control.osm');
  const without = (text, ...ids) => text.replace(new RegExp(`<way id="(${ids.join('|')})">.*?</way>`, 'gs'), '');
  const sidesOf = (realCourse, kind) => [hasAt(realCourse, kind, [-90, 200]), hasAt(realCourse, kind, [90, 200])];

  test.each([
    ['a lake without its far shore', without(lake, 28), 'water'],
    ['a lake of which only the near shore is left', without(lake, 26, 28, 29), 'water'],
    ['a wood', without(lake, 26, 28, 29).replace('v="water"', 'v="wood"'), 'trees'],
    ['a lake with a node missing', lake.replace(/<node id="24".*/, ''), 'water'],
  ])('%s lies on the side without golf, and is mentioned', (_, content, kind) => {
    const realCourse = readRealCourse(content);
    expect(sidesOf(realCourse, kind)).toEqual([false, true]);
    expect(said(realCourse)).toMatch(/Closed the outline of 1 \w+ area that the export cut/);
  });

  test('a wood of which only the course’s clearing is left lies all around', () => {
    const whole = osmXml([area({ landuse: 'forest' }, box(-900, -900, 900, 900), box(-50, -50, 50, 400)), ...HOLE]);
    const realCourse = readRealCourse(without(whole, 5));
    expect([...sidesOf(realCourse, 'trees'), hasAt(realCourse, 'trees', [0, 200])]).toEqual([true, true, false]);
  });

  test('a pond that lacks a point stays a pond', () => {
    const whole = osmXml([area({ natural: 'water' }, box(30, 150, 70, 190)), ...HOLE]);
    const realCourse = readRealCourse(whole.replace(/<node id="3".*/, ''));
    expect([hasAt(realCourse, 'water', [38, 158]), hasAt(realCourse, 'water', [120, 175])]).toEqual([true, false]);
  });

  test('a lake without any shore is listed', () =>
    expect(said(readRealCourse(without(lake, 23, 26, 28, 29)))).toContain(
      'Left out 1 shape whose outline is not in the file',
    ));

  test('a stream keeps its points within the box', () =>
    expect(kindsIn(smallMap('out-geom-bbox-null.json'))).toContain('water'));
});

describe('the sea', () => {
  const coast = (...places) => way({ natural: 'coastline' }, ...places);

  test('lies to the right of the coastline', () => {
    const realCourse = readRealCourse(smallMap('coast.osm'));
    expect([hasAt(realCourse, 'water', [-90, 200]), hasAt(realCourse, 'water', [90, 200])]).toEqual([false, true]);
    expect(said(realCourse)).toContain('Filled in the sea');
  });

  test.each([
    ['a point of land', [coast([60, -90], [60, 420]), coast([-60, 420], [-60, -90]), coast([60, 420], [-60, 420])]],
    ['a neck of land', [coast([60, -900], [60, 900]), coast([-60, 900], [-60, -900])]],
    ['an island', [coast(...box(-60, -60, 60, 420))]],
  ])('lies on both sides of %s', (_, coasts) => {
    const realCourse = realCourseWith([...HOLE, ...coasts]);
    expect([-90, 0, 90].map((east) => hasAt(realCourse, 'water', [east, 200]))).toEqual([true, false, true]);
  });
});

test.each([
  [{ natural: 'wetland', wetland: 'marsh' }, true],
  [{ landuse: 'basin', basin: 'retention' }, true],
  [{ golf: 'water_hazard', intermittent: 'yes' }, true],
  [{ landuse: 'basin', basin: 'detention' }, false],
  [{ natural: 'water', intermittent: 'yes' }, false],
])('%o is water: %s', (tags, isWater) => {
  const realCourse = realCourseWith([...HOLE, area(tags, box(20, 100, 60, 200))]);
  expect(hasAt(realCourse, 'water', [40, 150])).toBe(isWater);
  expect(said(realCourse).includes('water that is usually dry (1)')).toBe(!isWater);
});

test('a marsh that is mapped over a whole hole leaves its fairway dry', () => {
  const sheets = sheetsOf(osmXml([...HOLE, area({ natural: 'wetland' }, box(-300, -300, 300, 600))]));
  expect([wedgesOf(sheets, 'fairway') > 300, wedgesOf(sheets, 'water') > 1000]).toEqual([true, true]);
});

test('what an editor has deleted is gone', () =>
  expect(kindsIn(smallMap('josm-deleted-trees.osm'))).not.toContain('trees'));

test('a relation of plain ways is a line, such as a hole or a stream', () => {
  const relation = (ref, key, value) =>
    `<relation id="${ref}"><member type="way" ref="${ref}" role=""/><tag k="${key}" v="${value}"/></relation>`;
  const ways = osmXml([way({}, [0, 0], [0, 350]), way({}, [-50, 200], [50, 200])]);
  const map = ways.replace('</osm>', `${relation(3, 'golf', 'hole')}${relation(6, 'waterway', 'stream')}$&`);
  expect(kindsIn(map)).toEqual(['hole', 'water']);
});

test('routes that contain each other do no harm', () =>
  expect(readRealCourse(smallMap('relation-loop.osm')).holes).toHaveLength(1));

test('entities are decoded in every tag', () => {
  const escaped = osmXml(CLUB)
    .replaceAll('v="green"', 'v="&#103;reen"')
    .replaceAll('k="par" v="4"', 'k="p&#x61;r" v="&#52;"');
  expect(outlineOf(readRealCourse(escaped))).toEqual(outlineOf(realCourseWith(CLUB)));
});

test('a scribble is left out, and named', () => {
  const places = Array.from({ length: 400 }, (_, index) => [(index * 7919) % 601, (index * index * 31) % 397]);
  const realCourse = realCourseWith([...HOLE, area({ natural: 'wood' }, [...places, places[0]])]);
  expect(said(realCourse)).toContain('Left out 1 area whose outline crosses itself too often.');
  expect(planOf(realCourse).woods).toEqual([]);
});

test('what is left out is listed', () =>
  expect(said(realCourseWith([...CLUB, area({ natural: 'bare_rock' }, box(50, 0, 60, 9))]))).toContain(
    'Left as rough: bare rock (1).',
  ));

test('an answer that Overpass broke off imports with a warning', () => {
  const partial = smallMap('inner-out-geom.json').replace('"elements"', '"remark":"runtime error: Query timed out",$&');
  expect(said(readRealCourse(partial))).toMatch(/may be missing.*timed out/);
});
