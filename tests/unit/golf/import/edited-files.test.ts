import { expect, test } from 'vitest';
import { CLUB, geoJson, osmXml } from '../../../fixtures/maps';
import { outlineOf, readRealCourse, said, smallMap } from './support';

const [OSM, GEOJSON, KML] = [osmXml(CLUB), geoJson(CLUB), smallMap('traced.kml')];

const resultOf = (content) => {
  const realCourse = readRealCourse(content);
  return [outlineOf(realCourse), said(realCourse)];
};

test.each([
  ['a bare ampersand', OSM, '&amp;', '&'],
  ['a web address', OSM, '<tag k="par"', '<tag k="website" v="https://example.org/?a=1&b=2;c"/>$&'],
  ['HTML’s entities', OSM, 'Björk &amp;', 'Bj&ouml;rk&nbsp;&AMP;'],
  ['blank lines and a comment before the declaration', OSM, /^/, '\n\n<!-- Mine -->\n'],
  ['dashes in a comment', OSM, '<way', '<!-- --- holes & greens --- -->$&'],
  ['bytes after the end', OSM, /$/, 'saved\0\x1a'],
  ['ids with letters', OSM, /(id|ref)="(?=\d)/g, '$&n'],
  ['ids too long for a number', OSM, /(id|ref)="(?=\d)/g, '$&90071992547409930'],
  ['decimal commas', OSM, /((?:lat|lon)="\d+)\./g, '$1,'],
  ['capitals in tags', OSM, /v="(water|hole|golf_course)"/g, (_, value) => `v="${value.toUpperCase()}"`],
  ['multipolygons without their type', OSM, /<tag k="type"[^>]*>/g, ''],
  ['degree signs', GEOJSON, /(?<=[[,])[\d.]+(?=[,\]])/g, '"$&°"'],
  ['a trailing comma', GEOJSON, /]}$/, '],}'],
  ['a line of comment', GEOJSON, /^/, '// Mine\n'],
  ['a bare ampersand in KML', KML, '<Placemark>', '$&<description>Tom & Ann</description>'],
])('%s: the same as the clean file', (_, clean, from, to) => {
  const edited = clean.replace(from, to);
  expect(edited).not.toBe(clean);
  expect(resultOf(edited)).toEqual(resultOf(clean));
});

test.each([
  ['an attribute twice', OSM, 'visible="true"', '$& $&', 3],
  ['no space between attributes', OSM, /" v=/g, '"v=', 13],
  ['a tag that is not closed', OSM, 'v="4"/>', 'v="4">', 25],
  ['an end tag too many', OSM, '</way>', '$&$&', 15],
  ['an end tag missing', OSM, '</way>', '', 214],
  ['a tag that is not closed in KML', KML, '<Placemark>', '$&<description>Old<br>new</description>', 5],
])('%s: the same course, and the line of the fault', (_, clean, from, to, line) => {
  const [outline, remarks] = resultOf(clean.replace(from, to));
  expect(outline).toEqual(outlineOf(readRealCourse(clean)));
  expect(remarks).toContain(`The XML is damaged at line ${line}:`);
});

test('a stray end tag in KML loses no shape', () =>
  expect(outlineOf(readRealCourse(KML.replace('</Placemark>', '$&</Stray>')))).toEqual(outlineOf(readRealCourse(KML))));

test.each([
  ['&#55357;&#56832;', '😀'],
  ['&amp;amp;', '&amp;'],
  ['R&D; &#x110000;', 'R&D; &#x110000;'],
])('%s in a name is %s', (written, name) =>
  expect(readRealCourse(OSM.replace('Björk &amp; Ask', written)).name).toBe(name),
);

test('CDATA stays as it is', () =>
  expect(readRealCourse(KML.replace(/<name>.*?<\/name>/, '<name><![CDATA[Mill & Pond &lt;]]></name>')).name).toBe(
    'Mill & Pond &lt;',
  ));
