import { expect, test } from 'vitest';
import { kindOf } from '../../../../lib/core/file/kind';
import { unwrap } from '../../../../lib/core/file/problem';
import { heldEntrants } from '../../../../lib/golf/events/counted';
import { withoutEntrant } from '../../../../lib/golf/events/entrants';
import { limitPassed, mergeCopies } from '../../../../lib/golf/events/merge';
import { countResult } from '../../../../lib/golf/events/result';
import { newTour } from '../../../../lib/golf/events/tour';
import { playableHoles } from '../../../../lib/golf/rules/setup';
import { limitFor, parseAnyFile } from '../../../../lib/work/any-file';
import { writeWork } from '../../../../lib/work/work';
import { readProjectFile, readProjectText } from '../../support';
import { cardsIn, eventOn, groupsIn, playedAtRandom, typed, withCards } from './support';

const frozen = (name) => JSON.parse(readProjectFile(`tests/fixtures/frozen/${name}`));
const read = (fields) => parseAnyFile(JSON.stringify(fields));
const oldEvent = (players, fields) => unwrap(read({ ...frozen('version-1.event.json'), players, ...fields }));
const named = (names) => [...names].map((name) => ({ name }));

const withoutCourses = (file) =>
  JSON.parse(JSON.stringify(file, (key, value) => (key === 'course' || key === 'version' ? undefined : value)));

test.each(['version-1.event.json', 'version-1.tour.json', 'version-2.event.json', 'version-2.tour.json'])(
  '%s opens, and is written again with all that it had',
  (name) => {
    const { value, warnings } = read(frozen(name));
    expect(warnings).toEqual([]);
    expect(JSON.parse(writeWork(value))).toMatchObject(withoutCourses(frozen(name)));
    expect(unwrap(parseAnyFile(writeWork(value)))).toEqual(value);
  },
);

test('the frozen event of version 2 still knows its players and their corrections in that of version 1', () => {
  const [old, later] = ['version-1.event.json', 'version-2.event.json'].map((name) => unwrap(read(frozen(name))));
  expect(unwrap(mergeCopies(later, old))).toBe(later);
  expect(heldEntrants(later).map(({ name }) => name)).toEqual(['Ida Berg', 'Ace']);
});

test('an event of version 1 keeps the groups that it printed', () => {
  const event = oldEvent([{ name: 'Z', group: '2' }, ...named('ABCDEFG')]);
  expect(groupsIn(event)).toEqual(['2:Z', '3:ABC', '4:DE', '5:FG']);
});

test('a player whom two files of version 1 name differently is known by the round', () => {
  const [, zoe] = frozen('version-1.event.json').players;
  const both = unwrap(mergeCopies(oldEvent([{ ...zoe, name: 'Ace' }]), oldEvent([zoe])));
  expect(cardsIn(both)).toEqual({ 'Zoë Roy': '3,1' });
});

test('names that version 1 told apart stay two players', () => {
  expect(Object.keys(cardsIn(oldEvent(named(['Søren', 'Soren']))))).toEqual(['Søren', 'Soren']);
});

test('a career of version 1 with a second player has both cards for its one player', () => {
  const career = frozen('version-1.tour.json');
  career.events[0].players.push({ name: 'Ida 2', scores: [5] });
  const [ida, ...others] = heldEntrants(unwrap(read(career)).events[0]);
  expect([ida.name, ida.cards.map(({ scores }) => scores), others]).toEqual(['Ida', [[3], [5]], []]);
});

test('an event that version 1 stored past the limit opens again, takes cards, and does not grow', () => {
  const event = oldEvent(named(Array.from({ length: 301 }, (_, index) => `Kid ${index}`)));
  expect(limitPassed(event)).toBe('301 players, and the limit is 300');
  expect(mergeCopies(event, typed(event, 'Kid 7', [3, 3])).ok).toBe(true);
  expect(mergeCopies(event, oldEvent(named(['Late']))).ok).toBe(false);
  expect(limitPassed(withoutEntrant(event, event.entries[0].id))).toBeNull();
});

test('the file of a full tour of 18 holes, with every round from a screen, opens again', () => {
  const course = unwrap(parseAnyFile(readProjectText('courses/linden-park.course.json')));
  const event = eventOn({ holes: playableHoles(course) }, course);
  const [card] = countResult(event, playedAtRandom(event, 'Al').result).event.entries[0].cards;
  const full = withCards(
    event,
    Object.fromEntries(
      Array.from({ length: 300 }, (_, id) => [`Kid ${id}`, { ...card, round: { ...card.round, id: `r${id}` } }]),
    ),
  );
  const file = Buffer.from(
    writeWork(
      newTour(
        'Year',
        Array.from({ length: 24 }, (_, key) => ({ ...full, key: `e${key}` })),
      ),
    ),
  );
  expect(file.length).toBeLessThan(limitFor(kindOf(file)));
  expect(unwrap(parseAnyFile(String(file))).events[23].entries[299].cards[0].round.answers).toBe(card.round.answers);
});

test.each([
  ['The course has no hole 9', { holes: [1, 9] }],
  ['A hole is listed twice', { holes: [1, 1] }],
  ['This should be 2 scores', { players: [{ name: 'Al', scores: [3] }] }],
  ['needs a name', { players: [{ name: ' ' }] }],
  ['a list of players', { players: 'Al' }],
  ['a list of sheets', { course: { format: 'hexlinks-course', version: 1, name: '' } }],
])('a faulty event is refused: %s', (cause, fields) => {
  expect(read({ ...frozen('version-1.event.json'), players: [], ...fields }).problems[0].message).toContain(cause);
});
