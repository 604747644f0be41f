/** Says in plain words where a route takes the ball. */
import type { Weighted } from '@/lib/core/dice/odds';
import { distance } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS, hexName } from '@/lib/core/hex/names';
import { groupBy } from '@/lib/core/lists';
import { sum } from '@/lib/core/numbers';
import { count, listOr, percent } from '@/lib/core/words';
import { isDry } from '@/lib/golf/course/field';
import { crossesCup } from '@/lib/golf/rules/flight';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import { describeGround, describePlace } from '@/lib/golf/rules/narration';
import type { Shot } from '@/lib/golf/rules/shot';
import { isSpun, landingOf, type Route } from './targets';

/** Gives the words of the big button. */
export function describeAction(shot: Shot | null, route: Route): string {
  const { answer, flight, hex } = route;
  if (!shot) return `Tee off from ${hexName(hex)}`;
  if (answer.kind === 'spin') return answer.direction === null ? 'No spin' : `Spin to ${hexName(hex)}`;
  if (crossesCup(flight)) return 'Putt at the cup';
  if (!isSpun(route)) return `Land ${describePlace(shot, hex)}`;
  const end = hex === shot.setup.field.cup ? 'into the cup' : `to ${hexName(hex)}`;
  return `Land at ${hexName(landingOf(route))}, and spin ${end}`;
}

export function describeRoute(route: Route): string {
  const { answer, risks } = route;
  if (answer.kind !== 'aim') return '';
  const { direction, bend } = answer.aim;
  const toward = `to the ${DIRECTION_WORDS[direction]}`;
  const course = bend
    ? `Fly ${count(bend.after, 'hex', 'hexes')} ${toward} and turn ${bend.turn < 0 ? 'left' : 'right'}`
    : `Fly straight ${toward}`;
  return [course, risks, isSpun(route) && 'then spin'].filter(Boolean).join(', ');
}

export function describeForecast(shot: Shot, possibleEnds: readonly Weighted<PossibleEnd>[]): string {
  const places = [...groupBy(possibleEnds, ({ value }) => describeGround(shot, value.hex))]
    .map(([place, ends]) => ({ place, chance: sum(ends.map(({ chance }) => chance)) }))
    .sort((a, b) => b.chance - a.chance);
  if (places.length > 1)
    return `It may end ${listOr(places.map(({ place, chance }) => `${place} (${percent(chance)})`))}.`;
  const [{ value }, other] = possibleEnds;
  const { cup } = shot.setup.field;
  const isExact = !other && value.ending === 'rest' && cup !== null;
  return `It will end ${places[0].place}${isExact ? `, ${count(distance(value.hex, cup), 'hex', 'hexes')} from the cup` : ''}.`;
}

export const leadsAway = ({ ball, setup: { field } }: Shot, { hex, flight }: Route): boolean =>
  field.cup !== null &&
  isDry(field, hex) &&
  !crossesCup(flight) &&
  distance(hex, field.cup) > distance(ball, field.cup) + 1;
