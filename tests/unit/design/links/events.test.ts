import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { roomInCode } from '../../../../lib/core/drawing/qr-code';
import { unwrap } from '../../../../lib/core/file/problem';
import { inEnglish } from '../../../../lib/core/language/catalog';
import { parseAnyFile } from '../../../../lib/design/any-file';
import { codesOfDesign, codesOfLink } from '../../../../lib/design/links/codes';
import { firstParcelIn, parcelsIn } from '../../../../lib/design/links/envelope';
import { invitationIn, invitationLink, resultIn, resultLink } from '../../../../lib/design/links/event-links';
import { joined, partIn, partsOf } from '../../../../lib/design/links/parts';
import { designIn as designInParcel, parseShareLink } from '../../../../lib/design/links/share';
import { writeWork } from '../../../../lib/design/work';
import { countResult } from '../../../../lib/golf/events/result';
import { eventOn, listed, playedAtRandom, scripted } from '../../golf/events/support';
import { readProjectFile, withTodaysVersion } from '../../support';
import { designIn, POND } from '../print/printing';

const ADDRESS = 'https://example.org';
const frozen = (name) => String(readProjectFile(`tests/fixtures/frozen/${name}`));
const parcelOf = (link) => unwrap(firstParcelIn(link));
const BADGER = designIn('courses/badger-wood.course.json');

test.each(['version-1.event.json', 'version-1.tour.json'])('%s opens, and is written again as it was', (name) => {
  const { value, warnings } = parseAnyFile(frozen(name));
  expect([writeWork(value), warnings]).toEqual([withTodaysVersion(frozen(name)), []]);
});

test('the frozen invitation, whole and in parts, and the frozen result belong to the frozen event', () => {
  const event = unwrap(parseAnyFile(frozen('version-1.event.json')));
  const [invitation, result, ...parts] = parcelsIn(frozen('version-2.event-links.txt')).map(unwrap);
  expect(unwrap(invitationIn(invitation))).toEqual({ ...event, entrants: [], source: '', groupSize: 4, isGuest: true });
  expect(unwrap(joined(parts.map((part) => partIn(part).bytes)))).toEqual(invitation);
  expect(countResult(event, unwrap(resultIn(result))).verdict).toEqual({ kind: 'repeated', name: 'Zoë Roy' });
});

test.each([
  ['The course has no hole 9', { holes: [1, 9] }],
  ['A hole is listed twice', { holes: [1, 1] }],
  ['This should be 2 scores', { players: [{ name: 'Al', scores: [3] }] }],
  ['a name of their own', { players: [{ name: 'Al' }, { name: 'al' }] }],
  ['a list of sheets', { course: { format: 'hexlinks-course', version: 1, name: '' } }],
])('a faulty event is refused: %s', (cause, fields) => {
  const file = { ...JSON.parse(frozen('version-1.event.json')), players: [], ...fields };
  expect(parseAnyFile(JSON.stringify(file)).problems[0].message).toContain(cause);
});

test('an invitation has only the sheets that are played, and no names', () => {
  const event = listed(eventOn({ holes: [4, 6] }, BADGER), 'Al');
  const guest = unwrap(invitationIn(parcelOf(unwrap(invitationLink(event, ADDRESS)))));
  expect(guest.course.sheets.map(({ cols, holes }) => [cols, holes.length])).toEqual([
    [1, 3],
    [36, 3],
  ]);
  expect(guest.entrants).toEqual([]);
  expect(parseShareLink(unwrap(invitationLink(event, ADDRESS))).problems[0].message).toContain('an invitation');
  const { result } = playedAtRandom(guest, 'Al');
  expect(countResult(event, unwrap(resultIn(parcelOf(resultLink(result, ADDRESS))))).verdict).toEqual({
    kind: 'counted',
    name: 'Al',
  });
});

test('every link in a chat is found, and one that is cut spoils no other', () => {
  const [one, two, three] = ['Al', 'Bo', '李 <b>'].map((name) => resultLink(scripted(eventOn(), name), ADDRESS));
  const found = parcelsIn(`[9:41] Al: ${one}\n[9:42] Bo: ${two.slice(0, -5)}\n[9:43] ${three} there you go`);
  expect(found.map((read) => (read.ok ? unwrap(resultIn(read.value)).name : read.problems[0].message))).toEqual([
    'Al',
    expect.stringContaining('cut off'),
    '李 <b>',
  ]);
  expect(parseShareLink(one).problems[0].message).toContain('a round that was played');
});

test.each([2, 3, 4, 5, 6])('%i parts make the link again', (amount) => {
  const link = unwrap(invitationLink(eventOn(), ADDRESS));
  const parts = partsOf(link, ADDRESS, amount).map((part) => partIn(parcelOf(part)));
  expect(parts.map(({ index }) => index)).toEqual([...Array(amount).keys()]);
  expect(unwrap(joined(parts.map(({ bytes }) => bytes)))).toEqual(parcelOf(link));
  expect(joined(parts.toReversed().map(({ bytes }) => bytes)).ok).toBe(false);
});

test.each([29, 57, 110, 149, 185])('a code of %i modules holds just as much as is reckoned', (modules) => {
  const sizeFor = (bytes) => (bytes > 2953 ? Infinity : encode('x'.repeat(bytes), { border: 4, maskPattern: 0 }).size);
  expect([0, 1].map((more) => sizeFor(roomInCode(modules) + more) <= modules)).toEqual([true, false]);
});

test('a course that is too large for one code gets one for each sheet, and a sheet gets parts', () => {
  const codesAt = (design, modules) => codesOfDesign(design, { address: ADDRESS, modules, say: inEnglish });
  expect(unwrap(codesAt(BADGER, 185)).map(({ title }) => title)).toEqual(['']);
  const bySheet = unwrap(codesAt(BADGER, 110));
  expect(bySheet.map(({ link }) => unwrap(parseShareLink(link)).sheets)).toEqual(BADGER.sheets.map((sheet) => [sheet]));
  const wordy = { ...POND, notes: BADGER.notes };
  const parts = unwrap(codesAt(wordy, 49));
  expect(parts[0].title).toBe(`Code 1 of ${parts.length}`);
  expect(unwrap(designInParcel(unwrap(joined(parts.map(({ link }) => partIn(parcelOf(link)).bytes)))))).toEqual(wordy);
  expect(codesOfLink(bySheet[0].link, { address: ADDRESS, modules: 40, say: inEnglish }).ok).toBe(false);
});
