/** Holds the spin that was chosen along with an aim, until the ball has landed. After a reload it is simply asked for. */
import type { Answer } from '@/lib/golf/rules/answers';
import type { Shot, ShotSetup } from '@/lib/golf/rules/shot';
import { landingOf, type Route } from './targets';

/** All the states of one shot share their set-up. */
const chosenRoutes = new WeakMap<ShotSetup, Route>();

export const planRoute = ({ setup }: Shot, route: Route): void => void chosenRoutes.set(setup, route);

export function plannedSpin({ setup, stage, ball }: Shot): Answer | undefined {
  const route = chosenRoutes.get(setup);
  return route && stage === 'spin' && landingOf(route) === ball ? route.spin : undefined;
}
