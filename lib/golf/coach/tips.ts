/** Writes a hole's tip from the coach's figures. */

import { rightOf, toward } from '../../core/geometry/headings';
import { dot, minus } from '../../core/geometry/plane';
import { line } from '../../core/hex/figures';
import { distance, type Hex } from '../../core/hex/hex';
import { DIRECTION_NAMES, type DirectionName } from '../../core/hex/names';
import { centerOf } from '../../core/hex/positions';
import { inEnglish } from '../../core/language/catalog';
import { groupBy } from '../../core/lists';
import { lowest, toTenths } from '../../core/numbers';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import type { CoachTip, HazardPosition } from '../course/coach-tip';
import { isPlayable, type Sheet } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { pageOfOwner } from '../course/pages';
import type { Difficulty } from '../course/terrain';
import { updateHole } from '../edit/holes';
import type { HouseRules } from '../rules/house-rules';
import { type BestPlay, bestPlayOf, windSpread } from './coaching';
import { type PricedHazard, priceHazards } from './hazards';
import { ownGroundOf } from './own-ground';
import { hasStaleTip, tipBasisOf } from './tip-basis';
import { sayTip, wordingFor } from './tip-wording';
import { GREENSIDE } from './verdict';

/** So many of the hazards that most balls come near are priced. */
const HAZARDS_TRIED = 2;

/** A cost of fewer strokes than this is not worth a player's thought. */
const LEAST_COST = 0.1;
const LEAST_WIND_SPREAD = 0.25;

/** Aces and pick-ups are mentioned if they happen in this share of rounds. */
const LEAST_ACES = 0.05;
const LEAST_PICK_UPS = 0.05;

/** Says where a hazard lies, as a golfer on the tee sees it. */
export function placeOf({ hexes }: Pick<PricedHazard, 'hexes'>, tee: Hex, cup: Hex): HazardPosition {
  const heading = toward(centerOf(tee), centerOf(cup));
  const sideOf = (hex: Hex): HazardPosition => {
    const fromCup = minus(centerOf(hex), centerOf(cup));
    const [ahead, right] = [dot(fromCup, heading), dot(fromCup, rightOf(heading))];
    if (Math.abs(right) > Math.abs(ahead)) return right > 0 ? 'right' : 'left';
    return ahead > 0 ? 'behind' : 'short';
  };
  const greenside = groupBy(
    hexes.filter((hex) => distance(hex, cup) <= GREENSIDE),
    sideOf,
  );
  if (greenside.size >= 3) return 'around';
  const crossing = line(tee, cup).filter((hex) => hexes.includes(hex));
  if (crossing.some((hex) => distance(hex, cup) > GREENSIDE)) return 'across';
  if (greenside.size > 0) return lowest([...greenside], ([, some]) => -some.length)[0];
  return dot(minus(centerOf(hexes[0]), centerOf(tee)), rightOf(heading)) > 0 ? 'farRight' : 'farLeft';
}

/** Holes take turns at naming the best wind and the worst. */
function aboutPlay({ expected, byWind, aces, pickUps, teeShots }: BestPlay, holeIndex: number): CoachTip {
  const [{ club }] = teeShots;
  if ((club === 'iron' || club === 'wedge') && teeShots.every((each) => each.club === club)) return { club };
  if (aces >= LEAST_ACES) return { aceIn: Math.round(1 / aces) };
  if (pickUps >= LEAST_PICK_UPS) return { pickUpPercent: Math.round(100 * pickUps) };
  if (windSpread({ byWind }) < LEAST_WIND_SPREAD) return { mean: toTenths(expected) };
  const windWith = (mean: number): DirectionName => DIRECTION_NAMES[byWind.indexOf(mean)];
  return holeIndex % 2 === 0
    ? { bestWind: windWith(Math.min(...byWind)) }
    : { worstWind: windWith(Math.max(...byWind)) };
}

function aboutHazard(placed: HoleToSolve, difficulty: Difficulty, { expected, rests }: BestPlay): CoachTip {
  const { tees, cup } = placed.sheet.holes[placed.holeIndex];
  const [dearest] = priceHazards(placed, difficulty, {
    expected,
    rests,
    isOwn: ownGroundOf(placed),
    most: HAZARDS_TRIED,
  }).hazards;
  if (!dearest || dearest.cost < LEAST_COST) return {};
  return {
    hazard: {
      terrain: dearest.terrain,
      place: placeOf(dearest, tees[0], cup as Hex),
      cost: toTenths(dearest.cost),
      wording: wordingFor(placed.holeIndex),
    },
  };
}

/** A print asks again for each named set, and the print screen for each change of an option. */
const known = new Map<string, CoachTip>();
const MOST_KNOWN = 1000;

/** The hole must have a tee and a cup. */
export function tipFor(placed: HoleToSolve, difficulty: Difficulty = 'standard'): CoachTip {
  const basis = tipBasisOf(placed, difficulty);
  const key = `${basis} ${placed.holeIndex} ${difficulty}`;
  let tip = known.get(key);
  if (!tip) {
    const play = solve(placed, { difficulty, focus: 0 }).use(bestPlayOf);
    tip = { ...aboutHazard(placed, difficulty, play), ...aboutPlay(play, placed.holeIndex), basis };
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(key, tip);
  }
  return tip;
}

/** Gives a new tip to each playable hole that is `wanted`. */
export const withTips = (
  sheet: Sheet,
  rules?: HouseRules,
  wanted: (hole: HoleToSolve) => boolean = () => true,
): Sheet =>
  sheet.holes.reduce((tipped, _, holeIndex) => {
    const placed = { sheet: pageOfOwner(sheet, holeIndex), holeIndex, rules };
    return isPlayable(placed.sheet.holes[holeIndex]) && wanted(placed)
      ? updateHole(tipped, holeIndex, { coachTip: tipFor(placed) })
      : tipped;
  }, sheet);

/** Makes the coach's own tips true again after an edit. Returns the same sheet if they still are. */
export const withTipsRenewed = (sheet: Sheet, rules?: HouseRules): Sheet =>
  withTips(sheet, rules, (hole) => hasStaleTip(hole, 'standard'));

/** Returns a hole's tip in English: the designer's, or the coach's as it is true now. It is empty if there is none. */
export const tipOnHole = (placed: CourseHole): string =>
  sayTip(
    inEnglish,
    hasStaleTip(placed, 'standard') ? { ...placed, hole: { ...placed.hole, coachTip: tipFor(placed) } } : placed,
  );
