import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { kindOf, kindOfFile } from '../../../lib/core/file/kind';

const zipOf = (...paths) => zipSync(Object.fromEntries(paths.map((path) => [path, Uint8Array.of(1)])));

test.each([
  ['svg', '<?xml version="1.0"?><!-- <a> --><!DOCTYPE svg [<!ENTITY a "b">]><svg/>'],
  ['osm', '```xml\n<osm version="0.6"><svg>'],
  ['kml', '<k:kml xmlns:k="k">'],
  ['markup', '<html><table>'],
  ['mapJson', '{ "type": "FeatureCollection" }'],
  ['json', '{ "notes": "<svg>" }'],
  ['json', '// Mine\n{ "name": "hexlinks-event", "features": 1, "format": "hexlinks-course" }'],
  ['event', `{ "a": "${'x'.repeat(200_000)}", "format": "hexlinks-tour" }`],
  ['game', '{ "design": { "format": "hexlinks-darts" }, "format": " Hexlinks-darts-game" }'],
  ['unknown', 'PK Roy\nBMW\nRIFF'],
  ['unknown', '<https://example.org/open#2.1.abc>'],
])('%s is told by its text, in any encoding (%#)', async (kind, text) => {
  const encoded = [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, 'utf16le')];
  for (const content of [text, ...encoded]) expect(kindOf(content, 'file.txt')).toBe(kind);
  expect(await kindOfFile(new Blob([text]))).toBe(kind);
});

test.each([
  ['picture', Buffer.from('\x89PNG\r\n<svg>', 'latin1')],
  ['document', Buffer.from('%PDF-1.7')],
  ['document', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['document', zipOf('[Content_Types].xml', 'word/document.xml')],
  ['workbook', zipOf('[Content_Types].xml', 'xl/workbook.xml')],
  ['zip', zipOf('doc.kml')],
])('a %s is told by its bytes, whatever its name says (%#)', (kind, bytes) => {
  expect(kindOf(bytes, 'file.svg')).toBe(kind);
});

test('the name counts where the content tells nothing', () => {
  expect(['a.SVG', 'a.heic', 'a.geojson', 'a.csv'].map((name) => kindOf('damaged', name))).toEqual([
    'svg',
    'picture',
    'mapJson',
    'unknown',
  ]);
});
