/** Tells a whole game in words, with every roll, choice and result, hole by hole. */

import { DIRECTION_WORDS, hexName } from '../../core/hex/names';
import { capitalize, count, formatClock } from '../../core/words';
import type { Answer } from './answers';
import { describeHoleResult, describeOutcome, describeScore, venueName } from './commentary';
import { type Game, playerUp, venueNeedingWind } from './game';
import { asNextShot, type HolePlay, type PlayedShot, type Venue } from './hole';
import { narrate } from './narration';
import { sideName } from './setup';

export interface LogEntry {
  /** This is null if the entry is about no single player. */
  readonly seat: number | null;
  readonly title: string;
  readonly text?: string;
}

export interface LogChapter {
  readonly title: string;
  readonly entries: LogEntry[];
}

function shotEntry({ setup }: Game, hole: HolePlay, played: PlayedShot): LogEntry {
  const { player, strokesBefore, shot } = played;
  const what = `${hole.venue.number === null ? 'ball' : 'stroke'} ${strokesBefore + 1}${shot.club ? `: ${shot.shape} ${shot.club}` : ''}`;
  return {
    seat: player,
    title: `${setup.players[player].name}, ${what} from ${hexName(shot.setup.from)}`,
    text: narrate(shot, describeOutcome(hole, played)).join(' '),
  };
}

function shotUnderWay(game: Game): LogEntry[] {
  const { hole, shot } = game;
  if (!hole || !shot?.events.length) return [];
  return [shotEntry(game, hole, asNextShot(hole.balls[hole.turn], shot))];
}

/** Describes what the step from one state to the next has finished: a shot, and perhaps the hole. */
function finished(before: Game, current: HolePlay, after: Game): LogEntry[] {
  const hole = after.played[before.played.length] ?? (after.hole as HolePlay);
  const played = hole.balls[current.turn].shots[current.balls[current.turn].shots.length];
  if (!played) return [];
  if (hole === after.hole) return [shotEntry(after, hole, played)];
  const scores = `${hole.balls.map((ball) => describeScore(after.setup, hole, ball)).join('; ')}.`;
  const title = `${capitalize(venueName(hole.venue))} is done`;
  return [
    shotEntry(after, hole, played),
    { seat: null, title, text: `${scores} ${describeHoleResult(after) ?? ''}`.trim() },
  ];
}

function describeRollOffTheCourse(before: Game, dice: readonly number[], after: Game): string {
  const seat = playerUp(before);
  if (seat === null) {
    const venue = venueName(venueNeedingWind(before) as Venue);
    return `The wind on ${venue} is rolled: a ${dice[0]} blows to the ${DIRECTION_WORDS[after.winds[before.winds.length]]}.`;
  }
  const rolls = `${before.setup.players[seat].name} rolls ${dice.join(' and ')}`;
  return before.rollOff
    ? `${rolls} for the order of play.`
    : `${rolls}, and starts with ${count(after.focus[seat], 'focus point')}.`;
}

function describeClock(before: Game, after: Game): string {
  const side = before.order[before.times.size];
  const time = after.times.get(side);
  return `The clock ${time === undefined ? 'starts' : `stops at ${formatClock(time)}`} for ${sideName(before.setup, side)}.`;
}

function entriesOf(before: Game, answer: Answer, after: Game): LogEntry[] {
  const note = (title: string, seat = playerUp(before)): LogEntry[] => [{ seat, title }];
  if (answer.kind === 'drop')
    return [...shotUnderWay(before), ...note(`The ball is dropped on ${hexName(answer.hex)}.`)];
  if (answer.kind === 'wind') return note(`The wind is fixed to the ${DIRECTION_WORDS[answer.direction]}.`, null);
  if (before.hole) return finished(before, before.hole, after);
  if (answer.kind === 'roll') return note(describeRollOffTheCourse(before, answer.dice, after));
  if (answer.kind === 'order')
    return note(`The order of play is ${answer.sides.map((side) => sideName(before.setup, side)).join(', ')}.`);
  return answer.kind === 'clock' ? note(describeClock(before, after)) : [];
}

/** Caches the entries by the state that a step led to, so that a long game is not told anew at every step. */
const told = new WeakMap<Game, LogEntry[]>();

function chapterOn({ setup }: Game, { venue, isPlayoff, balls }: HolePlay): LogChapter {
  const title = isPlayoff ? `Play-off on ${venueName(venue)}` : capitalize(venueName(venue));
  return { title: setup.competition === 'speed' ? `${title}, ${sideName(setup, balls[0].side)}` : title, entries: [] };
}

/** Returns the chapters in the order of play. There must be one more state than there are answers. */
export function logOf(states: readonly Game[], answers: readonly Answer[]): LogChapter[] {
  const chapters: LogChapter[] = [{ title: 'Before play', entries: [] }];
  for (const [index, game] of states.entries()) {
    const { entries } = chapters[chapters.length - 1];
    if (index > 0) {
      if (!told.has(game)) told.set(game, entriesOf(states[index - 1], answers[index - 1], game));
      entries.push(...(told.get(game) as LogEntry[]));
    }
    if (game.hole && chapters.length === game.played.length + 1) chapters.push(chapterOn(game, game.hole));
  }
  chapters[chapters.length - 1].entries.push(...shotUnderWay(states[states.length - 1]));
  return chapters.filter(({ entries }) => entries.length > 0);
}
