/** Says in plain words what a shot or a hole means for the game. */

import type { Hex } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { count, listAnd } from '../../core/words';
import { ownerName, type Tile, tileAt } from '../course/course';
import { lieAt } from '../course/field';
import { isMixed, TERRAINS, terrainOf } from '../course/terrain';
import type { Game } from './game';
import {
  type Ball,
  countingBalls,
  earnsRangeBonus,
  type HolePlay,
  type PlayedShot,
  scoreAfter,
  sidesOn,
  type Venue,
  winnerOf,
  zonesHit,
} from './hole';
import { describeEnding, describePenalty, scoreName } from './narration';
import { upcomingHole } from './progress';
import { type GameSetup, jointName, sideName } from './setup';
import { strokesFor } from './shot';
import { stablefordPoints } from './standings';

export const venueName = ({ number }: Venue): string => (number === null ? 'the range' : `hole ${number}`);

/** Says why a hex plays as it does, if its picture leaves a doubt. */
export function explainLie({ course, setup }: Game, { sheet, sheetIndex, field }: Venue, hex: Hex): string | null {
  const { wedges, area } = tileAt(sheet, hex) as Tile;
  const [terrain, lie] = [terrainOf(wedges, setup.difficulty), lieAt(field, hex)];
  if (field.tees.includes(hex)) return terrain === lie ? null : 'A tee always plays as fairway.';
  if (terrain !== lie && area !== null)
    return `This ${terrain} belongs to ${ownerName(course, sheetIndex, area)}, so it plays as ${lie} here.`;
  if (!isMixed(wedges)) return null;
  const parts = listAnd(TERRAINS.filter((each) => wedges.includes(each)));
  return `The hex has ${parts}, and counts as ${lie} at ${setup.difficulty} difficulty.`;
}

function describeRangeBall({ venue: { sheet }, balls }: HolePlay, played: PlayedShot): string {
  const { player, strokesBefore, shot } = played;
  const { ending, setup } = shot;
  if (ending === 'water' || ending === 'out')
    return `The ball is lost ${ending === 'out' ? 'out of bounds' : 'in the water'}: no points.`;
  const earlier = (balls.find((ball) => ball.players.includes(player)) as Ball).shots.slice(0, strokesBefore);
  const had = new Set(zonesHit(sheet, { shots: earlier }));
  const hit = zonesHit(sheet, { shots: [played] });
  const fresh = hit.filter((zone) => !had.has(zone));
  if (fresh.length === 0) return hit.length > 0 ? 'That zone was hit before: no points.' : 'No zone is hit: no points.';
  const scored = `A zone is hit, for ${count(sum(fresh.map((zone) => zone.points)), 'point')}.`;
  return earnsRangeBonus(setup.rules, sheet, { shots: [...earlier, played] })
    ? `${scored} That is every zone with a ball to spare: a bonus of ${count(setup.rules.rangeBonus, 'point')}.`
    : scored;
}

/** Says what the end of a shot does to its ball. Returns null if it just lies where it stopped, or has not stopped yet. */
export function describeOutcome(hole: HolePlay, played: PlayedShot): string | null {
  const { shot, strokesBefore } = played;
  if (shot.ending === null) return null;
  if (hole.venue.number === null) return describeRangeBall(hole, played);
  const { rules } = shot.setup;
  const score = scoreAfter(rules, shot.ending, strokesBefore + strokesFor(rules, shot.ending));
  if (score === null) return describeEnding(shot);
  if (shot.ending === 'holed') return `In the cup, in ${count(score, 'stroke')}!`;
  const cause = shot.ending === 'fluffed' ? 'Fluffed.' : describePenalty(shot);
  return `${cause ?? ''} The limit of ${rules.strokeLimit} strokes is reached: the ball is picked up, and scores ${score}.`.trim();
}

/** Says what a ball scored on a finished hole. */
export function describeScore(setup: GameSetup, hole: HolePlay, ball: Ball): string {
  const { venue } = hole;
  const name = jointName(setup, ball.players);
  if (ball.score === null) return `${name}: picked up, as the hole was decided`;
  if (venue.number === null) return `${name}: ${count(ball.score, 'point')}`;
  const net = ball.score - ball.given;
  const score = `${name}: ${ball.score} (${scoreName(ball, venue.par)})${ball.given > 0 ? `, net ${net}` : ''}`;
  if (setup.competition === 'stableford')
    return `${score}, ${count(stablefordPoints(setup.rules, venue.par, net), 'point')}`;
  const counts = setup.sides === 'four-ball' && countingBalls(hole, ball.side).includes(ball);
  return counts ? `${score}, which counts for the side` : score;
}

/** Says who won the hole just finished, where that counts, and whether a play-off follows. */
export function describeHoleResult(game: Game): string | null {
  const { setup, played } = game;
  const hole = played[played.length - 1];
  const next = upcomingHole(game);
  if (next?.isPlayoff) {
    const names = listAnd(next.order.map((side) => sideName(setup, side)));
    return `${names} are ${hole.isPlayoff ? 'still level: the play-off goes on to' : 'level, so a play-off follows on'} ${venueName(next.venue)}.`;
  }
  if ((setup.competition !== 'match' && !hole.isPlayoff) || sidesOn(hole).length < 2) return null;
  const winner = winnerOf(hole);
  if (winner === null) return 'Nobody wins the hole: it is tied.';
  return `${sideName(setup, winner)} win${setup.sides === 'singles' ? 's' : ''} the hole.`;
}
