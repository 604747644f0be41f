/** The part of a sheet on which a hole is played. It is found without the solver, which would take seconds a course. */
import { MEAN_FACE } from '../../core/dice/odds';
import { disc, patchesOf } from '../../core/hex/figures';
import { type Block, blockAround, blockOf, growBlock, hexesIn, isWholeOf } from '../../core/hex/grid';
import { distance, HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { anchorsOf, hasShortGrass, type Owner, type Sheet, tileAt } from '../course/course';
import { type Field, fieldOf, isDry, lieAt } from '../course/field';
import { diceOf } from '../rules/clubs';
import { type Lie, rulesFrom } from '../rules/lies';
import type { Rules } from '../rules/rulebook';
import { fastestWind } from '../rules/wind';
import { linesOfPlayOn, nearestOwner } from './areas';
import { hexesOfOwner } from './picking';

/** No wind can carry a ball farther than this. */
export const WIND_ROOM = fastestWind('full');

/** A good player lands about this much farther from a hazard than the shortest way does. */
const CAUTION = 2;

/** Returns how far the longest club flies from a lie on an average roll. */
function usualReach(rules: Rules, lie: Lie): number {
  const { clubs, penalty } = rulesFrom(rules, lie);
  return Math.max(3, Math.round(Math.max(...clubs.map((club) => diceOf(rules, club))) * MEAN_FACE) - penalty);
}

/** Returns the landings of the shortest way to the cup among those with the fewest usual shots; none if there is no way. */
function usualWay(field: Field, rules: Rules): Hex[] {
  const reached = new Map(field.tees.map((tee) => [tee, { from: null as Hex | null, length: 0, strokes: 0 }]));
  const discs = new Map<number, Hex[]>();
  for (const [hex, { length, strokes }] of reached) {
    if (hex === field.cup) break;
    const reach = usualReach(rules, lieAt(field, hex) as Lie);
    if (!discs.has(reach)) discs.set(reach, disc(HEX_ZERO, reach));
    for (const offset of discs.get(reach) ?? []) {
      const to = shift(offset, HEX_ZERO, hex);
      const known = reached.get(to);
      if (known ? known.strokes <= strokes : !isDry(field, to)) continue;
      const longer = length + distance(hex, to);
      if (!known || longer < known.length) reached.set(to, { from: hex, length: longer, strokes: strokes + 1 });
    }
  }
  const way: Hex[] = [];
  for (let hex = field.cup; hex !== null && reached.has(hex); hex = reached.get(hex)?.from ?? null) way.push(hex);
  return way;
}

/**
 * Returns the patches of short grass in nobody's area that a way lands on, or that lie nearer to this line of play than
 * to any other.
 */
function freeGrassOf(sheet: Sheet, owner: Owner, way: readonly Hex[]): Hex[] {
  const lines = linesOfPlayOn(sheet);
  const isFree = (hex: Hex): boolean => hasShortGrass(sheet, hex) && tileAt(sheet, hex)?.area === null;
  return patchesOf(hexesIn(sheet), isFree)
    .filter((patch) => way.some((hex) => patch.includes(hex)) || nearestOwner(lines, patch) === owner)
    .flat();
}

const ownHexesOf = (sheet: Sheet, owner: Owner): Hex[] => [
  ...anchorsOf(sheet, owner),
  ...[...hexesOfOwner(sheet, owner)].filter((hex) => hasShortGrass(sheet, hex)),
];

/** Returns a hole's or the range's own short grass, the free grass near it and the way around its hazards. */
export function hexesInPlay(sheet: Sheet, owner: Owner, rules: Rules, own = ownHexesOf(sheet, owner)): Hex[] {
  if (anchorsOf(sheet, owner).length === 0) return own;
  const field = fieldOf(sheet, owner, 'standard');
  const way = field.cup === null ? [] : usualWay(field, rules);
  const landings = way.slice(1, -1).flatMap((hex) => disc(hex, CAUTION));
  return [...own, ...landings, ...freeGrassOf(sheet, owner, way)];
}

/** Returns the ground that is in play, with room for the wind. */
export function cropOf(sheet: Sheet, owner: Owner, rules: Rules): Block {
  const own = ownHexesOf(sheet, owner);
  const around = (hexes: readonly Hex[]): Block => growBlock(blockAround(hexes), WIND_ROOM, sheet);
  // The way around the hazards is slow to find, and adds nothing to a crop that is whole already.
  if (own.length === 0 || isWholeOf(around(own), sheet)) return blockOf(sheet);
  return around(hexesInPlay(sheet, owner, rules, own));
}
