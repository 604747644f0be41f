/** A hole's tip, from the coach's figures. It names no hex, so it stays true when its sheet grows. */

import { rightOf, toward } from '../../core/geometry/headings';
import { dot, minus } from '../../core/geometry/plane';
import { line } from '../../core/hex/figures';
import { distance, type Hex } from '../../core/hex/hex';
import { DIRECTION_NAMES } from '../../core/hex/names';
import { centerOf } from '../../core/hex/positions';
import { inEnglish } from '../../core/language/catalog';
import { groupBy } from '../../core/lists';
import { lowest } from '../../core/numbers';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import { isPlayable, type Sheet } from '../course/course';
import { updateHole } from '../edit/holes';
import type { HouseRules } from '../rules/house-rules';
import { type BestPlay, bestPlayOf, windSpread } from './coaching';
import { type PricedHazard, priceHazards } from './hazards';
import { type Place, readTip, type Sentence, sayTip, TURNS } from './tip-wording';
import { GREENSIDE } from './verdict';

/** So many of the hazards that most balls come near are priced. */
const HAZARDS_TRIED = 2;

/** In strokes: less is not worth a player's thought. */
const LEAST_COST = 0.1;
const LEAST_WIND_SPREAD = 0.25;

/** In rounds. */
const LEAST_ACES = 0.05;
const LEAST_PICK_UPS = 0.05;

/** As a golfer on the tee sees it. */
export function placeOf({ hexes }: Pick<PricedHazard, 'hexes'>, tee: Hex, cup: Hex): Place {
  const heading = toward(centerOf(tee), centerOf(cup));
  const sideOf = (hex: Hex): Place => {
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

function aboutPlay({ expected, byWind, aces, pickUps, teeShots }: BestPlay, turn: number): Sentence {
  const [{ club }] = teeShots;
  if (club !== 'wood' && teeShots.every((each) => each.club === club)) return ['tip.club', { club }];
  if (aces >= LEAST_ACES) return ['tip.aces', { amount: Math.round(1 / aces) }];
  if (pickUps >= LEAST_PICK_UPS) return ['tip.pickUps', { amount: Math.round(100 * pickUps) }];
  if (windSpread({ byWind }) < LEAST_WIND_SPREAD) return ['tip.mean', { amount: expected }];
  const kind = turn % 2 === 0;
  return ['tip.wind', { kind, direction: DIRECTION_NAMES[byWind.indexOf((kind ? Math.min : Math.max)(...byWind))] }];
}

/** The hole must have a tee and a cup. */
export function tipFor(placed: HoleToSolve): string {
  const { sheet, holeIndex } = placed;
  const { tees, cup } = sheet.holes[holeIndex];
  const play = solve(placed).use(bestPlayOf);
  const { hazards } = priceHazards(placed, 'standard', play.expected, play.rests, HAZARDS_TRIED);
  const warnings = hazards
    .slice(0, 1)
    .filter(({ cost }) => cost >= LEAST_COST)
    .map(
      (hazard): Sentence => [
        'tip.hazard',
        {
          turn: TURNS[holeIndex % TURNS.length],
          terrain: hazard.terrain,
          place: placeOf(hazard, tees[0], cup as Hex),
          amount: hazard.cost,
        },
      ],
    );
  return sayTip(inEnglish, [...warnings, aboutPlay(play, holeIndex)]);
}

/** With a new tip on each playable hole that is `wanted`. */
export const withTips = (
  sheet: Sheet,
  rules?: HouseRules,
  wanted: (holeIndex: number) => boolean = () => true,
): Sheet =>
  sheet.holes.reduce(
    (tipped, hole, holeIndex) =>
      isPlayable(hole) && wanted(holeIndex)
        ? updateHole(tipped, holeIndex, { tip: tipFor({ sheet, holeIndex, rules }) })
        : tipped,
    sheet,
  );

/** The coach's own tips, made true again after an edit. It is the same sheet if they still are. */
export const withTipsRenewed = (sheet: Sheet, rules?: HouseRules): Sheet =>
  withTips(sheet, rules, (holeIndex) => readTip(sheet.holes[holeIndex].tip) !== null);
