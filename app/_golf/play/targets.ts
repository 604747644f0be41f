/** Works out the hexes that a player can choose, and the ways to reach each. */
import { uniqBy } from 'es-toolkit';
import { bearing, minus } from '@/lib/core/geometry/plane';
import { type Hex, step } from '@/lib/core/hex/hex';
import { hexName } from '@/lib/core/hex/names';
import { centerOf } from '@/lib/core/hex/positions';
import { groupBy } from '@/lib/core/lists';
import { casual } from '@/lib/golf/analysis/bots/casual';
import { situationOf } from '@/lib/golf/analysis/bots/situation';
import { lieAt } from '@/lib/golf/course/field';
import { type Answer, choicesFor } from '@/lib/golf/rules/answers';
import { dropOn, type Flight, traceFlight } from '@/lib/golf/rules/flight';
import { answerShot, needOfShot, type Shot, withFocus } from '@/lib/golf/rules/shot';
import type { Scene } from './scene';

/** A route is one way to reach a hex. */
export interface Route {
  readonly answer: Answer;
  readonly flight: Flight;
  /** This is the answer that follows if the ball lands as it was aimed, and may then be spun. */
  readonly spin?: Answer;
  /** The ball ends here, before any wind or hill. */
  readonly hex: Hex;
  /** This says what is in the way. Routes to one hex that have the same words here play alike. */
  readonly risks: string;
}

/** A target is a hex that can be chosen: a tee, a landing, or where spin takes the ball. */
export interface Target {
  readonly hex: Hex;
  /** The most promising route comes first. */
  readonly routes: readonly Route[];
}

export const landingOf = ({ flight: { way } }: Route): Hex => way[way.length - 1];

export const isSpun = (route: Route): boolean => route.hex !== landingOf(route);

/** Returns the shot as it is if it clears the trees and may then be spun, or null if it may not. */
export function readyToSpin(shot: Shot, aim: Answer): Shot | null {
  if (!shot.maySpin || aim.kind !== 'aim') return null;
  const aimed = answerShot(withFocus(shot, 0), aim);
  const landed = aimed.stage === 'tree' ? answerShot(aimed, { kind: 'roll', dice: [shot.setup.accuracy[0]] }) : aimed;
  return landed.stage === 'spin' ? withFocus(landed, shot.focus) : null;
}

const spunTo = (ball: Hex, spin?: Answer): Hex =>
  spin?.kind === 'spin' && spin.direction !== null ? step(ball, spin.direction) : ball;

function risksOf({ setup: { field } }: Shot, { way, obstacles }: Flight): string {
  const ends = lieAt(field, way[way.length - 1]) === 'water' ? [`with a drop at ${hexName(dropOn(field, way))}`] : [];
  return [
    ...obstacles.map(({ kind, index }) => (kind === 'cup' ? 'over the cup' : `over a tree at ${hexName(way[index])}`)),
    ...ends,
  ].join(', ');
}

export function routeOf({ shot }: Scene, answer: Answer, spin?: Answer): Route | null {
  const plain = (...way: Hex[]): Route => ({
    answer,
    flight: { way, obstacles: [] },
    hex: way[way.length - 1],
    risks: '',
  });
  if (answer.kind === 'tee') return plain(answer.hex);
  if (shot && answer.kind === 'spin') return plain(...new Set([shot.ball, spunTo(shot.ball, answer)]));
  if (!shot || answer.kind !== 'aim') return null;
  const flight = traceFlight(shot.setup.field, shot.ball, answer.aim, shot.distance);
  return { answer, flight, spin, hex: spunTo(flight.way[shot.distance], spin), risks: risksOf(shot, flight) };
}

/** An aim and the spin after it are chosen together, as nothing that happens between them could change the choice. */
function routesOf(scene: Scene, answer: Answer): Route[] {
  const landed = scene.shot && readyToSpin(scene.shot, answer);
  const spins = landed ? choicesFor(needOfShot(landed)) : [undefined];
  return spins.flatMap((spin) => routeOf(scene, answer, spin) ?? []);
}

const riskOf = ({ flight }: Route): number =>
  flight.obstacles.reduce((risk, { kind }) => risk + (kind === 'tree' ? 1 : -2), 0);

/** Spin is offered only where it is no riskier than any other way to the hex. */
function worthOffering(routes: readonly Route[]): Route[] {
  const sorted = routes.toSorted((a, b) => riskOf(a) - riskOf(b) || Number(isSpun(a)) - Number(isSpun(b)));
  return uniqBy(sorted, ({ risks }) => risks).filter((route) => !isSpun(route) || riskOf(route) === riskOf(sorted[0]));
}

/** The targets run clockwise around the ball, so that stepping through them sweeps the map. */
export function targetsOf(scene: Scene): Target[] {
  const { shot, need } = scene;
  const all = choicesFor(need).flatMap((answer) => routesOf(scene, answer));
  const angle = (hex: Hex): number =>
    !shot || hex === shot.ball ? -1 : bearing(minus(centerOf(hex), centerOf(shot.ball)));
  return [...groupBy(all, ({ hex }) => hex)]
    .map(([hex, routes]) => ({ hex, routes: worthOffering(routes) }))
    .sort((a, b) => angle(a.hex) - angle(b.hex));
}

/** The big button does what a sensible newcomer would, which gives away nothing of the best play. */
export const suggestedAnswer = ({ game, shot }: Scene, at = shot): Answer => casual({ ...situationOf(game), shot: at });

export function suggestedHex(scene: Scene): Hex | undefined {
  const answer = suggestedAnswer(scene);
  const landed = scene.shot && readyToSpin(scene.shot, answer);
  return routeOf(scene, answer, landed ? suggestedAnswer(scene, landed) : undefined)?.hex;
}
