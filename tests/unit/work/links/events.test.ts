import { encodeQR } from 'qr';
import { expect, test } from 'vitest';
import { roomInCode } from '../../../../lib/core/drawing/qr-code';
import { unwrap } from '../../../../lib/core/file/problem';
import { inEnglish } from '../../../../lib/core/language/catalog';
import { codesOfLink } from '../../../../lib/core/links/codes';
import { firstPayloadIn, payloadsIn } from '../../../../lib/core/links/envelope';
import { joinParts, partIn, partsOf } from '../../../../lib/core/links/parts';
import { holdsLink, mendedPath } from '../../../../lib/core/links/share-path';
import { terrainAt } from '../../../../lib/golf/course/course';
import { fieldOf } from '../../../../lib/golf/course/field';
import { writeCourse } from '../../../../lib/golf/course/write';
import { countResult } from '../../../../lib/golf/events/result';
import { describeLead, eventStandings, tourStandings } from '../../../../lib/golf/events/standings';
import { newTour } from '../../../../lib/golf/events/tour';
import { invitationIn, invitationLink, resultIn, resultLink } from '../../../../lib/golf/sharing/event-links';
import { standingsIn, standingsLink } from '../../../../lib/golf/sharing/standings-link';
import { parseAnyFile } from '../../../../lib/work/any-file';
import { codesOfDesign, designIn as designInPayload, forLink, parseShareLink } from '../../../../lib/work/share-link';
import { eventOn, listed, playedAtRandom, scripted, withCards } from '../../golf/events/support';
import { readProjectText } from '../../support';
import { designIn, POND } from '../print/printing';

const ADDRESS = 'https://example.org';
const frozen = (name) => readProjectText(`tests/fixtures/frozen/${name}`);
const payloadOf = (link) => unwrap(firstPayloadIn(link));
const BADGER = designIn('courses/badger-wood.course.json');

test('the frozen invitation, whole and in parts, and the frozen result belong to the frozen event', () => {
  const event = unwrap(parseAnyFile(frozen('version-1.event.json')));
  const [invitation, result, ...parts] = payloadsIn(frozen('version-2.event-links.txt')).map(unwrap);
  expect(unwrap(invitationIn(invitation))).toEqual({ ...event, entries: [], source: '', groupSize: 4, isGuest: true });
  expect(unwrap(joinParts(parts.map((part) => partIn(part).bytes)))).toEqual(invitation);
  expect(countResult(event, unwrap(resultIn(result))).verdict).toMatchObject({
    kind: 'repeated',
    id: event.entries[1].id,
  });
});

test('an invitation has only the sheets that are played, and no names', () => {
  const event = listed(eventOn({ holes: [4, 6] }, BADGER), 'Al');
  const guest = unwrap(invitationIn(payloadOf(unwrap(invitationLink(event, ADDRESS)))));
  expect(guest.course.sheets.map(({ cols, holes }) => [cols, holes.length])).toEqual([
    [1, 3],
    [36, 3],
  ]);
  expect(guest.entries).toEqual([]);
  expect(parseShareLink(unwrap(invitationLink(event, ADDRESS))).problems[0].message).toContain('an invitation');
  const { result } = playedAtRandom(guest, 'Al');
  expect(countResult(event, unwrap(resultIn(payloadOf(resultLink(result, ADDRESS))))).verdict.kind).toBe('counted');
});

test('an invitation to a landscape has only the pages that are played, on which the holes play the same', () => {
  const course = designIn('tests/fixtures/frozen/landscape.course.json');
  const event = eventOn({ holes: [4, 5] }, course);
  const guest = unwrap(invitationIn(payloadOf(unwrap(invitationLink(event, ADDRESS)))));
  const [land] = guest.course.sheets;
  expect(fieldOf(land, 3, 'standard')).toEqual(fieldOf(course.sheets[0], 3, 'standard'));
  expect(writeCourse(guest.course)).not.toMatch(/Setting Out|clubhouse|Gray Sound/i);
  expect(terrainAt(land, course.sheets[0].holes[0].cup)).toBe('rough');
  const { result } = playedAtRandom(guest, 'Al');
  expect(countResult(event, unwrap(resultIn(payloadOf(resultLink(result, ADDRESS))))).verdict.kind).toBe('counted');
});

test('every link in a chat is found, and one that is cut spoils no other', () => {
  const [one, two, three] = ['Al', 'Bo', '李 <b>'].map((name) => resultLink(scripted(eventOn(), name), ADDRESS));
  const found = payloadsIn(`[9:41] Al: ${one}\n[9:42] Bo: ${two.slice(0, -5)}\n[9:43] ${three} there you go`);
  expect(found.map((read) => (read.ok ? unwrap(resultIn(read.value)).name : read.problems[0].message))).toEqual([
    'Al',
    expect.stringContaining('cut off'),
    '李 <b>',
  ]);
  expect(parseShareLink(one).problems[0].message).toContain('a round that was played');
});

test('dates and numbers in a chat are no links', () => {
  const link = resultLink(scripted(eventOn(), 'Al'), ADDRESS);
  for (const stamp of ['02.01.27, 10:15 - Al:', '2.10.2027 10:15', '12.11.2027\nHi, see #1.2.3'])
    expect(payloadsIn(`${stamp} ${link}\n${stamp} Thanks!`)).toEqual([firstPayloadIn(link)]);
  expect(payloadsIn('12.11.27, 10:15 - Al: no link yet')).toEqual([]);
});

test('a link whose # a mail filter has escaped is still known, and its path is mended', () => {
  expect(['/open%232.9.a', '/golf/open/%25232.9.a', '/opened%23'].map(mendedPath)).toEqual([
    '/open#2.9.a',
    '/golf/open/#2.9.a',
    null,
  ]);
  expect(['a.org/open%232.9.a', 'safe.example/?url=a.org%2Fopen%232.9.a', 'open 23'].map(holdsLink)).toEqual([
    true,
    true,
    false,
  ]);
});

const PLAYED = withCards(eventOn(), { Al: [3, 4], '李 <b>': [2, 2], Cy: [4, null], Di: [null, null] });

test.each([
  ['an event', eventStandings(PLAYED), '李 <b> leads, and 2 players have no final score yet.'],
  ['a challenge', eventStandings(withCards(eventOn(), { Al: [3, 3], Bo: [2, 4] })), 'Al and Bo share the win.'],
  ['a tour', tourStandings(newTour('Year', [PLAYED])), '李 <b> wins.'],
])('the standings of %s come back from their link, whole and in parts', (_what, standings, lead) => {
  const link = unwrap(standingsLink(standings));
  const read = unwrap(standingsIn(payloadOf(link)));
  expect(read).toEqual({ ...standings, rows: standings.rows.map((row) => ({ ...row, isBot: Boolean(row.isBot) })) });
  expect([link.slice(0, 8), describeLead(read)]).toEqual(['/open#3.', lead]);
  expect(unwrap(joinParts(partsOf(link, ADDRESS, 2).map((part) => partIn(payloadOf(part)).bytes)))).toEqual(
    payloadOf(link),
  );
});

test('the frozen link of version 3 has its standings', () => {
  expect(unwrap(standingsIn(payloadOf(frozen('version-3.link.txt')))).rows[0]).toEqual({
    name: 'Zoë Roy',
    isBot: false,
    place: 1,
    isTied: false,
    totals: ['1:01.5', '−2'],
    details: [3, 1],
  });
});

test.each([2, 3, 4, 5, 6])('%i parts make the link again', (amount) => {
  const link = unwrap(invitationLink(eventOn(), ADDRESS));
  const parts = partsOf(link, ADDRESS, amount).map((part) => partIn(payloadOf(part)));
  expect(parts.map(({ index }) => index)).toEqual([...Array(amount).keys()]);
  expect(unwrap(joinParts(parts.map(({ bytes }) => bytes)))).toEqual(payloadOf(link));
  expect(joinParts(parts.toReversed().map(({ bytes }) => bytes)).ok).toBe(false);
});

test.each([29, 57, 110, 149, 185])('a code of %i modules holds just as much as is reckoned', (modules) => {
  const sizeFor = (bytes) =>
    bytes > 2953 ? Infinity : encodeQR('x'.repeat(bytes), 'raw', { ecc: 'low', border: 4, mask: 0 }).length;
  expect([0, 1].map((more) => sizeFor(roomInCode(modules) + more) <= modules)).toEqual([true, false]);
});

test('a course that is too large for one code gets one for each sheet, and a sheet gets parts', () => {
  const codesAt = (design, modules) => codesOfDesign(design, { address: ADDRESS, modules, say: inEnglish });
  expect(unwrap(codesAt(BADGER, 185)).map(({ title }) => title)).toEqual(['']);
  const bySheet = unwrap(codesAt(BADGER, 110));
  expect(bySheet.map(({ link }) => unwrap(parseShareLink(link)).sheets)).toEqual(
    forLink(BADGER).sheets.map((sheet) => [sheet]),
  );
  const wordy = { ...POND, notes: BADGER.notes };
  const parts = unwrap(codesAt(wordy, 49));
  expect(parts[0].title).toBe(`Code 1 of ${parts.length}`);
  expect(unwrap(designInPayload(unwrap(joinParts(parts.map(({ link }) => partIn(payloadOf(link)).bytes)))))).toEqual(
    wordy,
  );
  expect(codesOfLink(bySheet[0].link, { address: ADDRESS, modules: 40, say: inEnglish }).ok).toBe(false);
});
