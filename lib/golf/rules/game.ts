/** A whole game is a pure state machine. It is its set-up plus its answers, so it can be undone, stored and replayed. */

import { Refusal } from '../../core/file/problem';
import type { Direction, Hex } from '../../core/hex/hex';
import type { Course } from '../course/course';
import { isDry } from '../course/field';
import type { Answer, Need } from './answers';
import { FOCUS_DICE, fullFocus, rolledFocus } from './checks';
import { type HolePlay, isDecided, playerOf, recordShot, startHole, type Venue } from './hole';
import { whyIllegal } from './legality';
import { type GameProgress, orderAfter, type UpcomingHole, upcomingHole, venuesOf, windsNeeded } from './progress';
import { afterRoll, isWon, type RollOff, sideUp } from './roll-off';
import { type GameSetup, sidesOf, whyNotSetup } from './setup';
import { answerShot, needOfShot, type Shot, startShot } from './shot';
import { hasWind, windFor } from './wind';

export interface Game extends GameProgress {
  readonly course: Course;
  /** This is null once the first order is settled. */
  readonly rollOff: RollOff | null;
  /** Each player's focus points. The list grows as the players roll for them. */
  readonly focus: readonly number[];
  /** Each hole's wind, in the order of play. The list grows as the winds are rolled. */
  readonly winds: readonly Direction[];
  /** This is null before play, and between holes. */
  readonly hole: HolePlay | null;
  readonly shot: Shot | null;
}

/** Returns the focus that everyone starts with, or null if the players roll for it. */
function givenFocus({ competition, rules, focusPerHole }: GameSetup): number | null {
  if (competition === 'range') return fullFocus(rules);
  return focusPerHole ?? (rules.focus === 'rolled' ? null : rules.focus);
}

/** Returns the game before its first answer. Throws a `Refusal` if the set-up is impossible. */
export function startGame(course: Course, setup: GameSetup): Game {
  const reason = whyNotSetup(course, setup);
  if (reason) throw new Refusal(reason);
  const order = [...sidesOf(setup).keys()];
  const focus = givenFocus(setup);
  const venues = venuesOf(course, setup);
  const { winds } = setup;
  return onToTheTee({
    course,
    setup,
    venues,
    rollOff: setup.firstOrder === 'highest-chooses' && order.length > 1 ? { sides: order, rolls: [] } : null,
    order,
    focus: focus === null ? [] : setup.players.map(() => focus),
    winds: winds && hasWind(setup.rules) ? venues.map((venue) => windFor(winds, venue)) : [],
    clockStartedMs: null,
    times: new Map(),
    played: [],
    hole: null,
    shot: null,
  });
}

/** Starts the next hole, unless something else has to be settled first. */
function onToTheTee(game: Game): Game {
  if (needOf(game).kind !== 'next') return game;
  const { setup } = game;
  const { venue, order, isPlayoff, windIndex } = upcomingHole(game) as UpcomingHole;
  const refill = venue.number === null || isPlayoff ? null : setup.focusPerHole;
  const hole = startHole(setup, venue, order, isPlayoff, game.winds[windIndex] ?? 0);
  return withPlay(game, hole, null, refill === null ? game.focus : setup.players.map(() => refill));
}

/** The fields are listed one by one, as this runs for every answer and a spread slows a simulation badly. */
function withPlay(game: Game, hole: HolePlay | null, shot: Shot | null, focus = game.focus): Game {
  const { course, setup, venues, rollOff, order, winds, clockStartedMs, times, played } = game;
  return { course, setup, venues, rollOff, order, focus, winds, clockStartedMs, times, played, hole, shot };
}

/** Unlike a spread, this keeps every game the same shape to the JavaScript engine, and so keeps simulations fast. */
const changed = (game: Game, changes: Partial<Game>): Game =>
  Object.assign(withPlay(game, game.hole, game.shot), changes);

/** Starts the shot of the ball whose turn it is, if that ball is teed up. */
function withBallUp(game: Game, hole: HolePlay): Game {
  const ball = hole.balls[hole.turn];
  if (ball.at === null) return withPlay(game, hole, null);
  const player = playerOf(ball);
  const setup = {
    rules: game.setup.rules,
    field: hole.venue.field,
    from: ball.at,
    wind: hole.wind,
    accuracy: game.setup.players[player].accuracy,
  };
  return withPlay(game, hole, startShot(setup, game.focus[player]));
}

function afterShot(before: Game, current: HolePlay, shot: Shot): Game {
  const player = playerOf(current.balls[current.turn]);
  const focus = shot.focus === before.focus[player] ? before.focus : before.focus.with(player, shot.focus);
  const game = withPlay(before, current, shot, focus);
  if (shot.ending === null) return game;
  const hole = recordShot(current, shot);
  const isOver =
    hole.balls.every((ball) => ball.score !== null) || (game.setup.competition === 'match' && isDecided(hole));
  if (!isOver) return withBallUp(game, hole);
  const played = [...game.played, hole];
  const after = changed(game, { hole: null, shot: null, played, order: orderAfter(game, hole) });
  // Nobody stops to mark the card while the clock runs.
  return game.setup.competition === 'speed' ? onToTheTee(after) : after;
}

export function needOf(game: Game): Need {
  const { setup, hole, shot, rollOff } = game;
  if (shot) return needOfShot(shot);
  if (hole) return { kind: 'tee', tees: hole.venue.field.tees };
  if (rollOff) {
    return isWon(rollOff)
      ? { kind: 'order', chooser: sideUp(rollOff), sides: game.order }
      : { kind: 'roll', purpose: 'order', dice: 1 };
  }
  if (game.focus.length < setup.players.length) return { kind: 'roll', purpose: 'focus', dice: FOCUS_DICE };
  const upcoming = upcomingHole(game);
  if (game.winds.length < windsNeeded(game, upcoming)) return { kind: 'roll', purpose: 'direction', dice: 1 };
  if (upcoming) return { kind: 'next' };
  return setup.competition === 'speed' && game.times.size < game.order.length
    ? { kind: 'clock', running: game.clockStartedMs !== null }
    : { kind: 'nothing' };
}

/** Returns the index of the player who has to answer, or null if the answer is no single player's. */
export function playerUp(game: Game): number | null {
  const { setup, hole, rollOff } = game;
  if (hole) return playerOf(hole.balls[hole.turn]);
  if (rollOff) return sidesOf(setup)[sideUp(rollOff)][0];
  if (game.focus.length < setup.players.length) return game.focus.length;
  return needOf(game).kind === 'clock' ? game.order[game.times.size] : null;
}

/** Returns the hole, or the range, whose wind has to be rolled now, or null if no wind has to be. */
export function venueNeedingWind(game: Game): Venue | null {
  const need = needOf(game);
  return need.kind === 'roll' && need.purpose === 'direction'
    ? game.venues[game.winds.length % game.venues.length]
    : null;
}

const withWind = (game: Game, wind: Direction): Game => changed(game, { winds: [...game.winds, wind] });

function applyRoll(game: Game, dice: readonly number[]): Game {
  if (game.rollOff) return changed(game, { rollOff: afterRoll(game.rollOff, dice[0]) });
  if (game.focus.length < game.setup.players.length)
    return changed(game, { focus: [...game.focus, rolledFocus(dice)] });
  return withWind(game, (dice[0] - 1) as Direction);
}

function readClock(game: Game, atMs: number): Game {
  if (game.clockStartedMs === null) return changed(game, { clockStartedMs: atMs });
  const times = new Map(game.times).set(game.order[game.times.size], Math.max(0, atMs - game.clockStartedMs));
  return changed(game, { times, clockStartedMs: null });
}

function holeInPlay(game: Game): HolePlay {
  if (!game.hole) throw new Refusal('No hole is being played.');
  return game.hole;
}

function placeBall(game: Game, at: Hex): Game {
  const hole = holeInPlay(game);
  return withBallUp(game, { ...hole, balls: hole.balls.with(hole.turn, { ...hole.balls[hole.turn], at }) });
}

function dropBall(game: Game, hex: Hex): Game {
  const { field } = holeInPlay(game).venue;
  if (!isDry(field, hex) || hex === field.cup)
    throw new Refusal('A ball cannot be dropped in water, in the cup or out of bounds.');
  return placeBall(game, hex);
}

function fixWind(game: Game, wind: Direction): Game {
  if (venueNeedingWind(game)) return onToTheTee(withWind(game, wind));
  const hole = { ...holeInPlay(game), wind };
  return withPlay(game, hole, game.shot && { ...game.shot, setup: { ...game.shot.setup, wind } });
}

/** Returns the game after an answer. Throws a `Refusal` with the reason if the answer is illegal. */
export function answerGame(game: Game, answer: Answer): Game {
  if (answer.kind === 'drop') return dropBall(game, answer.hex);
  if (answer.kind === 'wind') return fixWind(game, answer.direction);
  if (game.shot) return afterShot(game, holeInPlay(game), answerShot(game.shot, answer));
  const reason = whyIllegal(needOf(game), answer);
  if (reason) throw new Refusal(reason);
  switch (answer.kind) {
    case 'tee':
      return placeBall(game, answer.hex);
    case 'roll':
      return onToTheTee(applyRoll(game, answer.dice));
    case 'order':
      return onToTheTee(changed(game, { rollOff: null, order: answer.sides }));
    case 'clock':
      return onToTheTee(readClock(game, answer.atMs));
    default:
      return onToTheTee(game);
  }
}
