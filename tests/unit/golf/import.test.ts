import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../lib/core/file/problem';
import { line } from '../../../lib/core/hex/figures';
import { distance } from '../../../lib/core/hex/hex';
import { reportOnHole } from '../../../lib/golf/analysis/hole-report';
import { holesOf, tileAt } from '../../../lib/golf/course/course';
import { findDesignProblems } from '../../../lib/golf/course/design-problems';
import { parseCourse } from '../../../lib/golf/course/read';
import { terrainOf } from '../../../lib/golf/course/terrain';
import { writeCourse } from '../../../lib/golf/course/write';
import { looksLikeMapData, MAP_FILE_BYTES } from '../../../lib/golf/import/detect';
import { importSite, openGolfMap } from '../../../lib/golf/import/import';
import { chooseSite } from '../../../lib/golf/import/sites';
import {
  area,
  box,
  CLUB,
  geoJson,
  green,
  node,
  osmXml,
  overpassGeomJson,
  overpassJson,
  qgisJson,
  tee,
  way,
} from '../../fixtures/maps';
import { holds, readProjectFile } from '../support';

function importText(text, name) {
  const { map, sites } = openGolfMap(text);
  return importSite(map, chooseSite(sites, name));
}

const importThings = (things, name) => importText(geoJson(things), name);
const lengthsOf = ({ course }) => holesOf(course).map(({ hole }) => distance(hole.tees[0], hole.cup));
const withoutTags = (...names) =>
  CLUB.map((thing) => ({
    ...thing,
    tags: Object.fromEntries(Object.entries(thing.tags).filter(([key]) => !names.includes(key))),
  }));
const without = (golf) => CLUB.filter(({ tags }) => tags.golf !== golf);
const said = ({ assumptions }) => assumptions.join('\n');

/** The terrains along a hole's straight line, without repeats. */
const terrainsAlong = ({ sheet, hole }) =>
  line(hole.tees[0], hole.cup)
    .map((hex) => terrainOf(tileAt(sheet, hex).wedges))
    .filter((terrain, index, all) => terrain !== all[index - 1])
    .join(' ');

const terrainsOf = ({ sheet, holeIndex }) =>
  new Set(
    sheet.tiles
      .flat()
      .filter(({ area: owner }) => owner === holeIndex)
      .flatMap(({ wedges }) => wedges),
  );

const clean = importThings(CLUB);

describe('a well-mapped course', () => {
  const { course } = clean;
  const holes = holesOf(course);

  test('keeps its name, numbers, names and pars, and credits the map', () => {
    expect(course.name).toBe('Björk & Ask');
    expect(holes.map(({ hole }) => [hole.name, hole.par])).toEqual([
      ['Long Lane', 4],
      ['', 3],
      ['', 5],
    ]);
    expect(course.credit).toMatch(/OpenStreetMap contributors.*ODbL/);
    expect(findDesignProblems(course)).toEqual([]);
  });

  test('plays a real par 4 like one', () => expect(reportOnHole(holes[0]).suggestedPar).toBe(4));

  test('keeps the holes in multipolygons', () => {
    expect(terrainsAlong(holes[0])).toBe('fairway rough fairway rough fairway green');
    expect(terrainsAlong(holes[1])).toMatch(/water rough water/);
  });

  test('keeps a tiny bunker, woods and a stream', () => {
    expect([...terrainsOf(holes[0])]).toEqual(expect.arrayContaining(['sand', 'trees']));
    expect([...terrainsOf(holes[2])]).toContain('water');
  });
});

test.each([
  ['.osm XML', osmXml(CLUB)],
  ['XML with a byte-order mark and CRLF', `\uFEFF${osmXml(CLUB).replaceAll('\n', '\r\n')}`],
  ['Overpass JSON with nodes', overpassJson(CLUB)],
  ['Overpass JSON with out geom', overpassGeomJson(CLUB)],
  ['GeoJSON with nested tags', geoJson(CLUB, { properties: (tags) => ({ id: 1, tags }) })],
  ['GeoJSON with numbers as text', geoJson(CLUB).replace(/(?<=[[,])[\d.]+(?=[,\]])/g, '"$&"')],
  ['GeoJSON from QGIS', qgisJson(CLUB)],
  ['GeoJSON in UTF-16', Buffer.from(`\uFEFF${geoJson(CLUB)}`, 'utf16le')],
])('%s gives the same course', (_, content) => {
  expect(writeCourse(importText(content).course)).toBe(writeCourse(clean.course));
  expect(looksLikeMapData('map.txt', Buffer.from(content).subarray(0, 2048))).toBe(true);
});

test('a course file is not taken for a map', () => {
  expect(looksLikeMapData('a.course.json', readProjectFile('courses/heron-marsh.course.json').subarray(0, 2048))).toBe(
    false,
  );
});

describe('messy data', () => {
  test('holes drawn backward are turned around', () => {
    const imported = importThings(
      CLUB.map((thing) => (thing.tags.golf === 'hole' ? { ...thing, paths: [thing.paths[0].toReversed()] } : thing)),
    );
    expect(imported.course.sheets).toEqual(clean.course.sheets);
    expect(said(imported)).toContain('Turned around 3 holes');
  });

  test('holes without numbers follow the shortest walk, however they are listed', () => {
    const imported = importThings(withoutTags('ref').toReversed());
    const pars = holesOf(imported.course)
      .map(({ hole }) => hole.par)
      .join('');
    expect('435435').toContain(pars);
    expect(said(imported)).toContain('Numbered 3 holes');
  });

  test('a repeated number loses no hole, and a gap keeps the real number in the name', () => {
    const renumbered = (ref) =>
      importThings(CLUB.map((thing) => (thing.tags.ref === '3' ? { ...thing, tags: { ...thing.tags, ref } } : thing)));
    expect(lengthsOf(renumbered('2'))).toEqual(lengthsOf(clean));
    expect(said(renumbered('2'))).toContain('Renumbered 1 hole');
    expect(holesOf(renumbered('7').course)[2].hole.name).toBe('(no. 7)');
  });

  test('missing fairways and greens are drawn', () => {
    const imported = importThings(CLUB.filter(({ tags }) => tags.golf === 'hole'));
    expect(terrainsAlong(holesOf(imported.course)[0])).toBe('fairway rough fairway green');
    expect(said(imported)).toMatch(/round green for 3 holes[\s\S]*fairway along 2 holes/);
  });

  test('without hole lines, tees are matched to greens', () => {
    const imported = importThings([...without('hole'), green([300, 400], { name: 'Putting green' })]);
    expect(holesOf(imported.course)).toHaveLength(3);
    expect(findDesignProblems(imported.course)).toEqual([]);
    expect(said(imported)).toMatch(/Guessed the tee .* of 3 holes[\s\S]*1 green without a hole/);
  });

  test('a single green is enough for a hole', () => expect(lengthsOf(importThings([green([0, 0])]))).toHaveLength(1));

  test('a wrongly tagged hole is left out, and named', () => {
    const imported = importThings([
      ...CLUB,
      node({ golf: 'hole' }, [300, 300]),
      area({ golf: 'hole' }, box(0, 0, 50, 50)),
    ]);
    expect(lengthsOf(imported)).toEqual(lengthsOf(clean));
    expect(said(imported)).toContain('Left out 2 things tagged as a hole');
  });

  test('a second line from other tees is the same hole', () => {
    expect(lengthsOf(importThings([...CLUB, way({ golf: 'hole', ref: '1' }, [5, 50], [0, 350])]))).toEqual(
      lengthsOf(clean),
    );
  });
});

describe('several courses in one file', () => {
  const things = [...CLUB, way({ golf: 'hole' }, [5000, 0], [5000, 140]), tee([5000, 0])];

  test('are listed if none is chosen', () =>
    expect(() => importThings(things)).toThrow(
      /--course:\n {2}Björk & Ask \(3 hole lines, 3 greens\)\n {2}Unnamed course 1/,
    ));
  test.each(['Björk & Ask', 'bjork and ask', 'BJÖRK'])('%s chooses one', (name) =>
    expect(lengthsOf(importThings(things, name))).toHaveLength(3),
  );
  test('a wrong name lists the right ones', () =>
    expect(() => importThings(things, 'Elm')).toThrow('No course matches "Elm"'));
});

test.each([
  ['no golf', geoJson([area({ natural: 'wood' }, box(0, 0, 9, 9))]), 'no golf in this file'],
  ['only an outline', geoJson(CLUB.slice(0, 1)), 'only the outline'],
  ['cut-off XML', osmXml(CLUB).slice(0, 900), 'ends too early'],
  ['cut-off JSON', geoJson(CLUB).slice(0, 900), 'damaged or cut off'],
  ['an empty file', ' ', 'is empty'],
  ['other XML', '<gpx></gpx>', 'not OpenStreetMap'],
  ['other JSON', '{ "a": 1 }', 'neither GeoJSON'],
  ['a zip file', 'PK\u0003\u0004', 'Unpack'],
  ['too large a file', new Uint8Array(MAP_FILE_BYTES + 1), 'limit of 32 MB'],
])('%s gets a clear message', (_, content, message) => {
  expect(() => importText(content)).toThrow(message);
});

test('damaged map data gives a course that reads back, or a refusal', () => {
  const small = CLUB.slice(8, 12);
  const junk = fc.constantFrom('', '9', '-', '999999', 'e99', 'null', '[]', '{}', '"', '<', '/>', '0');
  holds(
    fc.property(
      fc.constantFrom(osmXml(small), geoJson(small), overpassJson(small), overpassGeomJson(small)),
      fc.nat(),
      fc.nat(12),
      junk,
      (text, place, cut, inserted) => {
        const at = place % text.length;
        let course;
        try {
          ({ course } = importText(text.slice(0, at) + inserted + text.slice(at + cut)));
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        expect(parseCourse(writeCourse(course)).ok).toBe(true);
      },
    ),
    150,
  );
});
