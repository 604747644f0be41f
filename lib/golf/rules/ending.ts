/** Sums up a finished game of golf: each player's best shot, and the scores that are remembered. */
import { shortHash } from '../../core/dice/random';
import { distance } from '../../core/hex/hex';
import { nearest, sum } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import type { GameScores } from '../../core/results';
import { count } from '../../core/words';
import { lieAt } from '../course/field';
import { playedRules, playKeyOf } from '../course/play-key';
import type { Answer } from './answers';
import type { Game } from './game';
import { type PlayedShot, type Venue, zonesHit } from './hole';
import type { Lie } from './lies';
import { defaultSetup, type GameSetup } from './setup';

export interface BestShot extends PlayedShot {
  readonly venue: Venue;
}

/** Each hex that a shot gains on the cup is worth this much, by where the ball ends. */
const WORTH: Record<Lie | 'cup', number> = { cup: 5, green: 2, fairway: 1, rough: 0.7, sand: 0.4, trees: 0.4 };

const pointsFor = (played: BestShot): number =>
  sum(zonesHit(played.venue.sheet, { shots: [played] }).map(({ points }) => points));

function meritOf(played: BestShot): number {
  const { ball, ending, setup } = played.shot;
  const { field, from } = setup;
  if (field.cup === null) return pointsFor(played) * 100 + distance(from, ball);
  const gain = distance(from, field.cup) - distance(ball, field.cup);
  return gain * WORTH[ending === 'holed' ? 'cup' : (lieAt(field, ball) as Lie)];
}

/** Gimmes do not count. Returns null for a player who never moved the ball. */
export function bestShotOf({ played }: Game, seat: number): BestShot | null {
  const counts = ({ player, shot: { club, ending } }: PlayedShot): boolean =>
    player === seat && club !== null && (ending === 'holed' || ending === 'rest');
  const shots = played.flatMap(({ venue, balls }) =>
    balls.flatMap((ball) => ball.shots.filter(counts).map((each) => ({ ...each, venue }))),
  );
  return nearest(shots, (each) => -meritOf(each));
}

export function describeBestShot(played: BestShot): string {
  const { shot, venue, strokesBefore } = played;
  const hexes = count(distance(shot.setup.from, shot.ball), 'hex', 'hexes');
  const { cup } = venue.field;
  if (cup === null) return `Hit ${hexes}${pointsFor(played) > 0 ? `, for ${count(pointsFor(played), 'point')}` : ''}.`;
  if (shot.ending === 'holed')
    return strokesBefore === 0
      ? `A hole in one on hole ${venue.number}!`
      : `${shot.lie === 'green' ? 'Sank a putt' : 'Holed out'} from ${hexes} on hole ${venue.number}.`;
  const isOnGreen = lieAt(venue.field, shot.ball) === 'green';
  return `Hit ${hexes} on hole ${venue.number}${isOnGreen ? `, onto the green and ${distance(shot.ball, cup)} from the cup` : ''}.`;
}

/** Returns a player's real strokes, if the player holed out or picked up on every hole with a ball of their own. */
function strokesOf({ played, venues }: Game, seat: number): number | undefined {
  const scores = played
    .filter(({ isPlayoff, venue }) => !isPlayoff && venue.number !== null)
    .flatMap(({ balls }) => balls.filter(({ players }) => players.length === 1 && players[0] === seat))
    .flatMap(({ score }) => score ?? []);
  return scores.length === venues.length ? sum(scores) : undefined;
}

const termsOf = ({ holes, rules, difficulty, focusPerHole }: GameSetup): string =>
  shortHash(JSON.stringify([holes, playedRules(rules), difficulty, focusPerHole]));

/** A game in which the designer's tools were used has no scores to remember. */
export function scoresOf(game: Game, answers: readonly Answer[]): GameScores {
  const { course, setup, venues } = game;
  const wasHelped = answers.some(({ kind }) => kind === 'drop' || kind === 'wind');
  return {
    playKey: playKeyOf(course),
    terms: termsOf(setup),
    isWhole: termsOf(setup) === termsOf(defaultSetup(course)),
    unit: 'strokes',
    holes: venues.length,
    par: sum(venues.map(({ par }) => par)),
    people: setup.players.flatMap(({ name, bot }, seat) =>
      bot ? [] : { name, ...onlyDefined({ score: wasHelped ? undefined : strokesOf(game, seat) }) },
    ),
  };
}
