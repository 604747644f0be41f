/** A whole game as a pure state machine. A game is its set-up plus its answers, so it can be undone, stored and replayed. */

import { difference } from '../../core/dice/odds';
import { Refusal } from '../../core/file/problem';
import type { Direction, Hex } from '../../core/hex/hex';
import { type Course, holesOf } from '../course/course';
import { fieldOf, lieAt } from '../course/field';
import type { Answer, Need } from './answers';
import { bookShot, type HolePlay, isDecided, playerOf, sidesOn, startHole, type Venue, winnerOf } from './hole';
import { whyIllegal } from './legality';
import { type GameSetup, MOST_FOCUS, sidesOf, whyNotSetup } from './setup';
import { answerShot, needOfShot, type Shot, startShot } from './shot';
import { leadersOf, type Results } from './standings';

/** Ends a play-off on a hole that nobody can finish. */
export const LONGEST_PLAYOFF = 18;

export interface Game extends Results {
  readonly course: Course;
  readonly venues: readonly Venue[];
  /** The sides that are rolling for the first order, and their rolls so far. */
  readonly lot: { readonly sides: readonly number[]; readonly rolls: readonly number[] } | null;
  /** The sides, in the order in which they play the next hole. */
  readonly order: readonly number[];
  /** By player. It grows as the players roll for it. */
  readonly focus: readonly number[];
  /** Speed golf rolls all winds before the clock starts. */
  readonly winds: readonly Direction[];
  readonly clockStartedMs: number | null;
  readonly hole: HolePlay | null;
  readonly shot: Shot | null;
}

function venuesOf(course: Course, { competition, holes, rangeSheet, difficulty }: GameSetup): Venue[] {
  if (competition === 'range') {
    const sheet = course.sheets[rangeSheet];
    return [{ number: null, par: 0, sheetIndex: rangeSheet, sheet, field: fieldOf(sheet, 'range', difficulty) }];
  }
  const all = holesOf(course);
  return holes.map((number) => {
    const { hole, sheet, sheetIndex, holeIndex } = all[number - 1];
    return { number, par: hole.par, sheetIndex, sheet, field: fieldOf(sheet, holeIndex, difficulty) };
  });
}

/** The game before its first answer. Throws a `Refusal` if the set-up is impossible. */
export function startGame(course: Course, setup: GameSetup): Game {
  const reason = whyNotSetup(course, setup);
  if (reason) throw new Refusal(reason);
  const order = [...sidesOf(setup).keys()];
  const fixedFocus = setup.competition === 'range' ? MOST_FOCUS : setup.focusPerHole;
  return withNextHole({
    course,
    setup,
    venues: venuesOf(course, setup),
    lot: setup.firstOrder === 'dice' && order.length > 1 ? { sides: order, rolls: [] } : null,
    order,
    focus: fixedFocus === null ? [] : setup.players.map(() => fixedFocus),
    winds: [],
    clockStartedMs: null,
    times: new Map(),
    played: [],
    hole: null,
    shot: null,
  });
}

function nextHole(game: Game): HolePlay | null {
  const { setup, venues, played, order } = game;
  const index = played.length % venues.length;
  if (setup.competition === 'speed') {
    const isOnCourse = game.clockStartedMs !== null && played.length < (game.times.size + 1) * venues.length;
    return isOnCourse ? startHole(setup, venues[index], [order[game.times.size]], false, game.winds[index]) : null;
  }
  if (played.length < venues.length) return startHole(setup, venues[index], order, false, null);
  if (setup.competition !== 'stroke' || order.length < 2 || played.length >= venues.length + LONGEST_PLAYOFF)
    return null;
  const tied = leadersOf(game);
  return tied.length > 1
    ? startHole(
        setup,
        venues[index],
        order.filter((side) => tied.includes(side)),
        true,
        null,
      )
    : null;
}

function withNextHole(game: Game): Game {
  const { focusPerHole, players } = game.setup;
  const hole = game.lot ? null : nextHole(game);
  const refills = focusPerHole !== null && hole !== null && hole.venue.number !== null && !hole.isPlayoff;
  return { ...game, hole, focus: refills ? players.map(() => focusPerHole) : game.focus };
}

/** Whoever won the hole goes last on the next; if nobody did, the order is reversed. */
function orderAfter(game: Game, hole: HolePlay): readonly number[] {
  if (game.setup.competition === 'speed') return game.order;
  const winner = winnerOf(hole);
  return winner === null ? sidesOn(hole).reverse() : [...sidesOn(hole).filter((side) => side !== winner), winner];
}

/** Spelled out, as this runs for every answer and spreading it slows a simulation badly. */
function withPlay(game: Game, hole: HolePlay, shot: Shot | null, focus = game.focus): Game {
  const { course, setup, venues, lot, order, winds, clockStartedMs, times, played } = game;
  return { course, setup, venues, lot, order, focus, winds, clockStartedMs, times, played, hole, shot };
}

/** Starts the shot of the ball whose turn it is, if that ball is teed up. */
function withBallUp(game: Game, hole: HolePlay): Game {
  const ball = hole.balls[hole.turn];
  if (ball.at === null || hole.wind === null) return withPlay(game, hole, null);
  const player = playerOf(ball);
  const setup = {
    field: hole.venue.field,
    from: ball.at,
    wind: hole.wind,
    accuracy: game.setup.players[player].accuracy,
  };
  return withPlay(game, hole, startShot(setup, game.focus[player]));
}

function afterShot(before: Game, current: HolePlay, shot: Shot): Game {
  const player = playerOf(current.balls[current.turn]);
  const game = withPlay(
    before,
    current,
    shot,
    shot.focus === before.focus[player] ? before.focus : before.focus.with(player, shot.focus),
  );
  if (shot.ending === null) return game;
  const hole = bookShot(current, shot);
  const isOver =
    hole.balls.every((ball) => ball.score !== null) || (game.setup.competition === 'match' && isDecided(hole));
  return isOver
    ? withNextHole({ ...game, shot: null, played: [...game.played, hole], order: orderAfter(game, hole) })
    : withBallUp(game, hole);
}

export function needOf(game: Game): Need {
  const { setup, hole, shot } = game;
  if (shot) return needOfShot(shot);
  if (game.lot) return { kind: 'roll', purpose: 'order', dice: 1 };
  if (game.focus.length < setup.players.length) return { kind: 'roll', purpose: 'focus', dice: 2 };
  const isSpeed = setup.competition === 'speed';
  if (isSpeed ? game.winds.length < game.venues.length : hole?.wind === null)
    return { kind: 'roll', purpose: 'direction', dice: 1 };
  if (hole) return { kind: 'tee', tees: hole.venue.field.tees };
  return isSpeed && game.times.size < game.order.length
    ? { kind: 'clock', running: game.clockStartedMs !== null }
    : { kind: 'nothing' };
}

/** The index of the player who has to answer; null if it is the table as a whole. */
export function playerUp(game: Game): number | null {
  const { setup, hole, lot } = game;
  if (lot) return sidesOf(setup)[lot.sides[lot.rolls.length]][0];
  if (game.focus.length < setup.players.length) return game.focus.length;
  if (hole) return hole.wind === null ? null : playerOf(hole.balls[hole.turn]);
  return needOf(game).kind === 'clock' ? game.order[game.times.size] : null;
}

/** Those tied for the highest roll go again. The winner starts, and the others follow as listed. */
function drawLot(game: Game, { sides, rolls }: NonNullable<Game['lot']>): Game {
  if (rolls.length < sides.length) return { ...game, lot: { sides, rolls } };
  const highest = sides.filter((_, index) => rolls[index] === Math.max(...rolls));
  if (highest.length > 1) return { ...game, lot: { sides: highest, rolls: [] } };
  return withNextHole({
    ...game,
    lot: null,
    order: [...game.order.slice(highest[0]), ...game.order.slice(0, highest[0])],
  });
}

function applyRoll(game: Game, dice: readonly number[]): Game {
  if (game.lot) return drawLot(game, { ...game.lot, rolls: [...game.lot.rolls, dice[0]] });
  if (game.focus.length < game.setup.players.length)
    return { ...game, focus: [...game.focus, MOST_FOCUS - difference(dice)] };
  const wind = (dice[0] - 1) as Direction;
  return game.hole ? withPlay(game, { ...game.hole, wind }, null) : { ...game, winds: [...game.winds, wind] };
}

function readClock(game: Game, atMs: number): Game {
  if (game.clockStartedMs === null) return withNextHole({ ...game, clockStartedMs: atMs });
  const times = new Map(game.times).set(game.order[game.times.size], Math.max(0, atMs - game.clockStartedMs));
  return { ...game, times, clockStartedMs: null };
}

function holeInPlay(game: Game): HolePlay {
  if (!game.hole || game.focus.length < game.setup.players.length) throw new Refusal('No hole is being played.');
  return game.hole;
}

function placeBall(game: Game, at: Hex): Game {
  const hole = holeInPlay(game);
  return withBallUp(game, { ...hole, balls: hole.balls.with(hole.turn, { ...hole.balls[hole.turn], at }) });
}

function dropBall(game: Game, hex: Hex): Game {
  const {
    venue: { field },
    wind,
  } = holeInPlay(game);
  if (wind === null) throw new Refusal('The wind has to be rolled first.');
  if ((lieAt(field, hex) ?? 'water') === 'water' || hex === field.cup)
    throw new Refusal('A ball cannot be dropped in water, in the cup or off the sheet.');
  return placeBall(game, hex);
}

function fixWind(game: Game, wind: Direction): Game {
  const hole = { ...holeInPlay(game), wind };
  return withPlay(game, hole, game.shot && { ...game.shot, setup: { ...game.shot.setup, wind } });
}

/** The game after an answer. Throws a `Refusal` with the reason if the answer is illegal. */
export function answerGame(game: Game, answer: Answer): Game {
  if (answer.kind === 'drop') return dropBall(game, answer.hex);
  if (answer.kind === 'wind') return fixWind(game, answer.direction);
  if (game.shot) return afterShot(game, holeInPlay(game), answerShot(game.shot, answer));
  const reason = whyIllegal(needOf(game), answer);
  if (reason) throw new Refusal(reason);
  if (answer.kind === 'roll') return applyRoll(game, answer.dice);
  if (answer.kind === 'clock') return readClock(game, answer.atMs);
  return answer.kind === 'tee' ? placeBall(game, answer.hex) : game;
}
