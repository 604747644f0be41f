import { useMemo, useState } from 'react';
import { bearing, minus } from '@/lib/core/geometry/plane';
import { type Hex, step } from '@/lib/core/hex/hex';
import { DIRECTION_NAMES, hexName } from '@/lib/core/hex/names';
import { centerOf } from '@/lib/core/hex/positions';
import { groupBy } from '@/lib/core/lists';
import { count } from '@/lib/core/words';
import { casual } from '@/lib/golf/analysis/bots/casual';
import { situationOf } from '@/lib/golf/analysis/bots/situation';
import { lieAt } from '@/lib/golf/course/field';
import { type Answer, choicesFor } from '@/lib/golf/rules/answers';
import { dropOn, type Flight, traceFlight } from '@/lib/golf/rules/flight';
import { writeAnswer } from '@/lib/golf/rules/notation';
import type { Scene } from './scene';

/** A route is one way to reach a hex. */
export interface Route {
  readonly answer: Answer;
  readonly flight: Flight;
  readonly label: string;
  /** Routes with the same consequences play alike. */
  readonly consequences: string;
}

/** A target is a hex that can be chosen: a tee, a landing, or where spin takes the ball. */
export interface Target {
  readonly hex: Hex;
  /** The most promising route comes first. */
  readonly routes: readonly Route[];
}

function routeOf({ shot, venue: { field } }: Scene, answer: Answer): Route | null {
  const plain = (...way: Hex[]): Route => ({ answer, flight: { way, obstacles: [] }, label: '', consequences: '' });
  if (answer.kind === 'tee') return plain(answer.hex);
  if (shot && answer.kind === 'spin')
    return answer.direction === null ? plain(shot.ball) : plain(shot.ball, step(shot.ball, answer.direction));
  if (!shot || answer.kind !== 'aim') return null;
  const { direction, bend } = answer.aim;
  const flight = traceFlight(field, shot.ball, answer.aim, shot.distance);
  const consequences = [
    ...flight.obstacles.map(({ kind, index }) => `${kind} check at ${hexName(flight.way[index])}`),
    ...(lieAt(field, flight.way[shot.distance]) === 'water' ? [`drop at ${hexName(dropOn(field, flight.way))}`] : []),
  ].join(', ');
  const course = bend
    ? `${count(bend.after, 'hex', 'hexes')} ${DIRECTION_NAMES[direction]}, then ${bend.turn < 0 ? 'left' : 'right'}`
    : `Straight ${DIRECTION_NAMES[direction]}`;
  return { answer, flight, consequences, label: consequences ? `${course}: ${consequences}` : course };
}

const riskOf = ({ flight }: Route): number =>
  flight.obstacles.reduce((risk, { kind }) => risk + (kind === 'tree' ? 1 : -2), 0);

/** The targets run clockwise around the ball, so that stepping through them sweeps the map. */
function targetsOf(scene: Scene): Target[] {
  const all = choicesFor(scene.need).flatMap((answer) => routeOf(scene, answer) ?? []);
  const routes = groupBy(all, ({ flight: { way } }) => way[way.length - 1]);
  const { shot } = scene;
  const angle = (hex: Hex): number =>
    !shot || hex === shot.ball ? -1 : bearing(minus(centerOf(hex), centerOf(shot.ball)));
  return [...routes]
    .map(([hex, each]) => ({ hex, routes: each.sort((a, b) => riskOf(a) - riskOf(b)) }))
    .sort((a, b) => angle(a.hex) - angle(b.hex));
}

/** The pointer starts on what a sensible newcomer would choose, which gives away nothing of the best play. */
function suggestedTarget({ game, shot }: Scene, targets: readonly Target[]): Target | undefined {
  if (targets.length === 0) return undefined;
  const choice = writeAnswer(casual({ ...situationOf(game), shot }));
  return targets.find(({ routes }) => routes.some(({ answer }) => writeAnswer(answer) === choice));
}

export interface Pointing {
  readonly targets: readonly Target[];
  readonly suggested: Target | undefined;
  readonly target: Target | undefined;
  readonly route: Route | undefined;
  /** This is true once the player has settled on the target, so that the mouse no longer moves it. */
  readonly isPinned: boolean;
  readonly point: (target: Target, pin: boolean, route?: Route) => void;
}

/** Tracks which of a scene's targets the player is pointing at. */
export function usePointing(scene: Scene): Pointing {
  const targets = useMemo(() => targetsOf(scene), [scene]);
  const suggested = useMemo(() => suggestedTarget(scene, targets), [scene, targets]);
  const [chosen, setChosen] = useState<{ target: Target; route: Route; isPinned: boolean } | null>(null);
  const current = chosen && targets.includes(chosen.target) ? chosen : null;
  const target = current?.target ?? suggested;
  return {
    targets,
    suggested,
    target,
    route: current?.route ?? target?.routes[0],
    isPinned: current?.isPinned ?? false,
    point: (next, isPinned, route = next.routes[0]) => setChosen({ target: next, route, isPinned }),
  };
}
