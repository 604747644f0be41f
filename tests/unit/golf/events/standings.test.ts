import { expect, test } from 'vitest';
import { mean, sum } from '../../../../lib/core/numbers';
import { awaitsRivals, newCareer, RIVALS, withRivals } from '../../../../lib/golf/events/career';
import { formatPlace, leaderboardOf, leaderboardTable } from '../../../../lib/golf/events/leaderboard';
import { playRivals } from '../../../../lib/golf/events/rivals';
import { newTour, pointsFor, renamedThroughout, seasonOf, withNextEvent } from '../../../../lib/golf/events/tour';
import { typedScore, typedTime } from '../../../../lib/golf/events/typed-scores';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { fixtureCourse } from '../../support';
import { cardsIn, eventOn, LANES, withCards } from './support';

const CARDS = {
  Al: { scores: [2, 14], timeMs: 61_000 },
  Bo: { scores: [3, 4], timeMs: 90_010 },
  Cy: { scores: [4, 3], timeMs: 90_090 },
  Di: { scores: [4, 4] },
  Ed: [1, null],
  Flo: [null, null],
};

test.each([
  ['stroke', ['=1 Bo 7', '=1 Cy 7', '3 Di 8', '4 Al 16', '– Ed 1']],
  ['stableford', ['=1 Al 3', '=1 Bo 3', '=1 Cy 3', '4 Di 2', '– Ed 4']],
  ['match', ['=1 Al 1', '=1 Cy 1', '=3 Bo 0', '=3 Di 0', '– Ed 0']],
  ['speed', ['1 Al 610', '=2 Bo 900', '=2 Cy 900', '– Ed 0', '– Di 0']],
])('the leaderboard of %s shares places, and gives none to an unfinished card', (competition, rows) => {
  const board = leaderboardOf(withCards(eventOn({ competition }), CARDS));
  expect(board.map((row) => `${formatPlace(row)} ${row.name} ${row.total}`)).toEqual(rows);
});

test('the table for a spreadsheet has everyone', () => {
  expect(leaderboardTable(withCards(eventOn({ competition: 'stableford' }), { Flo: CARDS.Flo, Bo: [3, 4] }))).toEqual([
    ['Place', 'Name', 'Group', 'Hole 1', 'Hole 2', 'Strokes', 'To par', 'Points', 'Played on'],
    [1, 'Bo', null, 3, 4, 7, 1, 3, 'paper'],
    [null, 'Flo', null, null, null, null, null, null, null],
  ]);
});

test.each([
  ['4', 4, true],
  ['1', 1, false],
  ['10', 10, true],
  ['14', 14, true],
  ['X', 14, true],
  ['４', 4, true],
  ['', null, false],
  ['0', undefined, false],
  ['12', undefined, false],
])('typing %j on a card gives %s', (typed, score, isWhole) => {
  expect(typedScore(RULEBOOK, typed)).toEqual({ score, isWhole });
});

test('a time is typed as minutes and seconds, or as seconds', () => {
  expect(['4:05', '4:05,5', '95', '', '4:5', '4:75', 'soon'].map(typedTime)).toEqual([
    245_000,
    245_500,
    95_000,
    null,
    undefined,
    undefined,
    undefined,
  ]);
});

test('points fall with each place, down to one', () => {
  expect([1, 2, 16, 17, 31, 32, 300].map(pointsFor)).toEqual([100, 80, 16, 15, 1, 1, 1]);
});

test('a tour adds up points by name, and wins break a tie', () => {
  const rounds = [
    { Al: [1, 1], Bo: [2, 2], Cy: [2, 2], Di: [4, null] },
    { al: [5, 5], Bo: [2, 2], Cy: [3, 3], Ed: [1, 1] },
    { Al: [null, null], Bo: [null, null] },
  ];
  const standings = seasonOf(
    newTour(
      'Year',
      rounds.map((cards) => withCards(eventOn(), cards)),
    ),
  );
  expect(standings.map(({ place, name, points, total }) => [place, name, points, total])).toEqual([
    [1, 'Bo', [80, 80, null], 160],
    [2, 'Al', [100, 55, null], 155],
    [3, 'Cy', [80, 65, null], 145],
    [4, 'Ed', [null, 100, null], 100],
    [5, 'Di', [null, null, null], 0],
  ]);
  const level = [
    { Al: [1, 1], Bo: [2, 2] },
    { C: [1, 1], D: [1, 2], Bo: [2, 2], E: [2, 3], F: [3, 3], Al: [4, 4] },
  ];
  const [first, second] = seasonOf(
    newTour(
      'Year',
      level.map((cards) => withCards(eventOn(), cards)),
    ),
  );
  expect([first, second]).toMatchObject([
    { name: 'Al', total: 145, isTied: false },
    { name: 'Bo', total: 145, place: 2 },
  ]);
});

test('a new name holds in every event of a tour', () => {
  const events = [{ Jon: [3, 3] }, { Al: [3, 3] }, { Jon: [4, 4] }].map((cards, key) => ({
    ...withCards(eventOn(), cards),
    key,
  }));
  expect(seasonOf(renamedThroughout(newTour('Year', events), events[0].entries[0], 'John'))[0]).toMatchObject({
    name: 'John',
    total: 200,
  });
});

test('the next event of a tour takes over the players, without their scores', () => {
  const tour = withNextEvent(newTour('Year', [withCards(eventOn(), { Al: [3, 3] })]), eventOn({ holes: [2] }));
  expect(cardsIn(tour.events[1])).toEqual({ Al: '' });
});

test('the bots of a career play once, after the person', () => {
  const [event] = newCareer('Year', 'Wise Owl', [{ course: LANES, source: 'lanes' }], 1, 'seed').events;
  const rivals = playRivals(event);
  expect(withRivals(event, rivals)).toBe(event);
  const played = withRivals(withCards(event, { 'Wise Owl': [3] }), rivals);
  expect(new Set(played.entries.map(({ name }) => name)).size).toBe(RIVALS.length + 1);
  expect([awaitsRivals(played), playRivals(event)]).toEqual([false, rivals]);
});

test('the more skill a bot has, the fewer strokes it takes', () => {
  const event = eventOn({ holes: [1, 2, 3], winds: '' }, fixtureCourse('three-lanes'));
  const rounds = Array.from({ length: 12 }, (_, key) => playRivals({ ...event, key }));
  const means = RIVALS.map((_, seat) => mean(rounds.map((cards) => sum(cards[seat].scores))));
  expect(means[0]).toBeGreaterThan(means[2] + 1);
  expect(means[2]).toBeGreaterThan(means[5] + 1);
});
