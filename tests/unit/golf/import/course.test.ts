import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../../lib/core/file/kind';
import { IMPORT_FILE_BYTES } from '../../../../lib/core/file/limits';
import { Refusal } from '../../../../lib/core/file/problem';
import { line } from '../../../../lib/core/hex/figures';
import { reportOnHole } from '../../../../lib/golf/analysis/hole-report';
import { tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { terrainOf } from '../../../../lib/golf/course/terrain';
import { writeCourse } from '../../../../lib/golf/course/write';
import { importCourse } from '../../../../lib/golf/import/import';
import { sportThatImports } from '../../../../lib/work/sports';
import {
  area,
  box,
  CLUB,
  geoJson,
  green,
  kml,
  node,
  osmXml,
  overpassGeomJson,
  overpassJson,
  placemark,
  qgisJson,
  tee,
  way,
} from '../../../fixtures/maps';
import { holds } from '../../support';
import {
  importThings,
  metersOf,
  outlineOf,
  parsOf,
  readRealCourse,
  realCourseWith,
  said,
  siteNames,
  smallMap,
} from './support';

const withoutTags = (...names) =>
  CLUB.map((thing) => ({
    ...thing,
    tags: Object.fromEntries(Object.entries(thing.tags).filter(([key]) => !names.includes(key))),
  }));
const without = (golf) => CLUB.filter(({ tags }) => tags.golf !== golf);

/** The terrains along a hole's straight line, without repeats. */
const terrainsAlong = ({ sheet, hole }) =>
  line(hole.tees[0], hole.cup)
    .map((hex) => terrainOf(tileAt(sheet, hex).wedges))
    .filter((terrain, index, all) => terrain !== all[index - 1])
    .join(' ');

const terrainsOf = ({ sheet }) => new Set(sheet.tiles.flat().map(({ wedges }) => terrainOf(wedges)));

const clean = realCourseWith(CLUB);

describe('a well-mapped course', () => {
  const { course } = importCourse(clean);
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
  expect(outlineOf(readRealCourse(content))).toEqual(outlineOf(clean));
  expect(sportThatImports(kindOf(content)).kind).toBe('course');
});

describe('messy data', () => {
  test('holes drawn backward are turned around', () => {
    const imported = realCourseWith(
      CLUB.map((thing) => (thing.tags.golf === 'hole' ? { ...thing, paths: [thing.paths[0].toReversed()] } : thing)),
    );
    expect(imported.holes).toEqual(clean.holes);
    expect(said(imported)).toContain('Turned around 3 holes');
  });

  test('holes without numbers follow the shortest walk, however they are listed', () => {
    const imported = importThings(withoutTags('ref').toReversed());
    const pars = holesOf(imported.course)
      .map(({ hole }) => hole.par)
      .join('');
    expect('435435').toContain(pars);
    expect(said(imported)).toContain('Numbered holes 1 to 3');
  });

  test('a repeated number loses no hole, and a gap keeps the real number in the name', () => {
    const renumbered = (ref) =>
      realCourseWith(
        CLUB.map((thing) => (thing.tags.ref === '3' ? { ...thing, tags: { ...thing.tags, ref } } : thing)),
      );
    expect(metersOf(renumbered('2'))).toEqual(metersOf(clean));
    expect(said(renumbered('2'))).toContain('Renumbered 1 hole');
    expect(holesOf(importCourse(renumbered('7')).course)[2].hole.name).toBe('(no. 7)');
  });

  test('missing fairways and greens are drawn', () => {
    const imported = importThings(CLUB.filter(({ tags }) => tags.golf === 'hole'));
    expect(terrainsAlong(holesOf(imported.course)[0])).toBe('fairway rough fairway green');
    expect(said(imported)).toMatch(/round green for holes 1 to 3[\s\S]*fairway along holes 1 and 3/);
  });

  test('without hole lines, tees are matched to greens', () => {
    const imported = importThings([...without('hole'), green([300, 400], { name: 'Putting green' })]);
    expect(holesOf(imported.course)).toHaveLength(3);
    expect(findDesignProblems(imported.course)).toEqual([]);
    expect(said(imported)).toMatch(/Guessed the tee .* of holes 1 to 3[\s\S]*1 green without a hole/);
  });

  test('a single green is enough for a hole', () => expect(metersOf(realCourseWith([green([0, 0])]))).toHaveLength(1));

  test('a wrongly tagged hole is left out, and named', () => {
    const imported = realCourseWith([
      ...CLUB,
      node({ golf: 'hole' }, [300, 300]),
      area({ golf: 'hole' }, box(0, 0, 50, 50)),
    ]);
    expect(metersOf(imported)).toEqual(metersOf(clean));
    expect(said(imported)).toContain('Left out 2 things tagged as a hole');
  });

  test('a second line from other tees is the same hole', () => {
    expect(metersOf(realCourseWith([...CLUB, way({ golf: 'hole', ref: '1' }, [5, 50], [0, 350])]))).toEqual(
      metersOf(clean),
    );
  });
});

describe('several courses in one file', () => {
  const things = [...CLUB, way({ golf: 'hole' }, [5000, 0], [5000, 140]), tee([5000, 0])];

  test('are listed if none is chosen', () =>
    expect(() => realCourseWith(things)).toThrow(
      /--course:\n {2}Björk & Ask \(3 hole lines, 3 greens\)\n {2}Unnamed course 1/,
    ));
  test.each(['Björk & Ask', 'bjork and ask', 'BJÖRK'])('%s chooses one', (name) =>
    expect(metersOf(realCourseWith(things, name))).toHaveLength(3),
  );

  const twinOaks = smallMap('two-courses.osm');
  test.each([
    ['their names', twinOaks, ['Twin Oaks: Old', 'Twin Oaks: New']],
    [
      'the name of one',
      twinOaks.replaceAll('<tag k="golf:course:name" v="New"/>', ''),
      ['Twin Oaks: Old', 'Twin Oaks'],
    ],
    [
      'repeated numbers',
      twinOaks.replace(/<tag k="golf:course:name"[^>]*>/g, ''),
      ['Twin Oaks: Course 1', 'Twin Oaks: Course 2'],
    ],
  ])('within one outline are told apart by %s', (_, content, names) => {
    expect(siteNames(content)).toEqual(names);
    expect(names.map((name) => parsOf(readRealCourse(content, name)).join(''))).toEqual(['435', '344']);
  });
  test.each([undefined, 'Twin Oaks'])('a club, asked for as %s, gives its first course and names the other', (name) => {
    const realCourse = readRealCourse(twinOaks, name);
    expect(realCourse.name).toBe('Twin Oaks: Old');
    expect(said(realCourse)).toContain('also has "Twin Oaks: New"');
  });
  test('a club without a name keeps its number', () => {
    const nameless = twinOaks.replace(/<tag k="name" v="Twin Oaks"\/>/, '');
    expect(siteNames(nameless)).toEqual(['Old', 'New']);
    expect(readRealCourse(nameless, 'Unnamed course 1').name).toBe('Old');
  });
  test('a whole word counts before a part of one', () =>
    expect(readRealCourse(twinOaks.replace('Twin', 'Golden'), 'old').name).toBe('Golden Oaks: Old'));
  test('named halves that do not repeat a number are one course', () => {
    const halves = CLUB.map((thing) => ({
      ...thing,
      tags: { ...thing.tags, 'golf:course:name': thing.tags.ref === '1' ? 'Out' : 'In' },
    }));
    expect(siteNames(geoJson(halves))).toEqual(['Björk & Ask']);
  });
  test('a course within a resort’s outline keeps its own holes', () => {
    const resort = area({ leisure: 'golf_course', name: 'Resort' }, box(-500, -500, 5500, 900));
    expect(siteNames(geoJson([resort, ...things]))).toEqual(['Björk & Ask', 'Resort']);
  });
  test('a neighbor’s greens do not join a whole round, unless the outline says that it has more holes', () => {
    const map = smallMap('spare-greens.osm');
    expect(readRealCourse(map).holes.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(readRealCourse(map.replace('<tag k="name"', '<tag k="golf:course" v="12_hole"/>$&')).holes).toHaveLength(12);
  });
  test('a wrong name lists the right ones', () =>
    expect(() => realCourseWith(things, 'Elm')).toThrow('No course matches "Elm"'));
});

test.each([
  ['no golf', geoJson([area({ natural: 'wood' }, box(0, 0, 9, 9))]), 'no golf in this file'],
  ['only an outline', geoJson(CLUB.slice(0, 1)), 'only the outline'],
  ['cut-off XML', osmXml(CLUB).slice(0, 900), 'ends too early'],
  ['cut-off JSON', geoJson(CLUB).slice(0, 900), 'damaged or cut off'],
  ['an empty file', ' ', 'is empty'],
  ['other XML', '<gpx></gpx>', 'not OpenStreetMap'],
  ['other JSON', '{ "a": 1 }', 'neither GeoJSON'],
  ['a compressed file', Uint8Array.of(0x1f, 0x8b, 8), 'Unpack'],
  ['a comment that hides all the golf', osmXml(CLUB).replace('<way', '<!-- $&'), /XML is damaged at line \d+/],
  ['XML that is all faults', `<osm>${'</a>'.repeat(300_000)}</osm>`, 'XML is damaged at line 1'],
  ['a mistake in JSON', '\n{\n"features": [NaN] }', 'at line 3. "NaN" is not understood'],
  ['a query that timed out', smallMap('timeout-remark.json'), 'Query timed out'],
  ['the same in XML', '<osm><remark> runtime error: Query ran out of memory </remark></osm>', 'ran out of memory'],
  [
    'centers without outlines',
    smallMap('out-center.json'),
    'none of their outlines. In Overpass, end the query with "out geom;"',
  ],
  ['too large a file', new Uint8Array(IMPORT_FILE_BYTES + 1), 'limit of 32 MB'],
])('%s gets a clear message', (_, content, message) => {
  expect(() => readRealCourse(content)).toThrow(message);
});

describe('fitting to par', () => {
  const hole = (par, meters, ...land) => importThings([way({ golf: 'hole', par }, [0, 0], [0, meters]), ...land]);
  const expectedOf = ({ course }) => holesOf(course).map((each) => reportOnHole(each).expected);
  const strip = area({ golf: 'fairway' }, box(-10, 170, 10, 520));

  test.each([
    [
      'a long, narrow par 4 in a wood',
      ['4', 440, strip, area({ natural: 'wood' }, box(-200, -99, 200, 700))],
      'Drew hole 1 shorter',
    ],
    ['a short par 4', ['4', 210], 'Drew hole 1 longer'],
    [
      'a carry that no ball makes',
      ['4', 450, area({ natural: 'water' }, box(-300, 15, 300, 430))],
      'Cut a fairway through',
    ],
  ])('%s plays to its par, and the records say how', (_, [par, ...rest], how) => {
    const imported = hole(par, ...rest);
    const [expected] = expectedOf(imported);
    expect(Math.abs(expected - Number(par))).toBeLessThan(0.5);
    expect(imported.course.records).toContain(`The best play averages ${expected.toFixed(1)} on a par of ${par}.`);
    expect(imported.course.records).toContain(how);
  });

  test('a par that no scale can meet is pointed out', () =>
    expect(hole('6', 100).fitting).toContain('Hole 1 stayed easier than par. Check the par and the tee.'));

  test('the last digits of a place, which differ by browser, change no sheet', () => {
    const realCourse = realCourseWith(
      [0, 1, 2].map((at) => way({ golf: 'hole' }, [at * 99, 0], [at * 99 + 7, 150 + at * 90])),
    );
    const sheetsOffBy = (error) =>
      importCourse(realCourse, {
        holes: realCourse.holes.map((each) => ({
          ...each,
          line: each.line.map(({ x, y }) => ({ x: x + error * y, y })),
        })),
      }).course.sheets;
    for (const error of [1e-13, -1e-13, 3e-12]) expect(sheetsOffBy(error)).toEqual(sheetsOffBy(0));
  });

  test('holes that are all a little hard do not add up', () => {
    const round = Array.from({ length: 6 }, (_, index) =>
      way({ golf: 'hole', par: '4' }, [index * 100, 0], [index * 100, 425]),
    );
    const realCourse = realCourseWith(round);
    const progress = [];
    const { fitting } = importCourse(realCourse, {}, (done) => progress.push(done));
    expect(Math.abs(Number(/averages ([\d.]+) on a par of 24/.exec(fitting[0])[1]) - 24)).toBeLessThan(1.3);
    expect(progress).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

test('damaged map data gives a course that reads back, or a refusal', () => {
  const small = CLUB.slice(8, 12);
  const traced = kml(
    'Ask',
    ...['Hole 2', 'Tee 2', 'Green 2', 'Pond'].map((name, index) => placemark(name, small[index])),
  );
  const junk = fc.constantFrom('', '9', '-', '999999', 'e99', 'null', '[]', '{}', '"', '<', '/>', '0');
  const cut = new Set();
  holds(
    fc.property(
      fc.constantFrom(osmXml(small), geoJson(small), overpassJson(small), overpassGeomJson(small), traced),
      fc.nat(),
      fc.nat(12),
      junk,
      (text, place, length, inserted) => {
        const at = place % text.length;
        let realCourse;
        try {
          realCourse = readRealCourse(text.slice(0, at) + inserted + text.slice(at + length));
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        // Most damage leaves the same holes, and cutting them again would only take time.
        const key = String(metersOf(realCourse));
        if (!cut.has(key)) expect(parseCourse(writeCourse(importCourse(realCourse).course)).ok).toBe(true);
        cut.add(key);
      },
    ),
    300,
  );
});
