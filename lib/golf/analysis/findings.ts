/** Says what an analysis means, in a designer's words. */

import type { Finding } from '../../core/finding';
import { disc, line, patchesOf } from '../../core/hex/figures';
import { hexesIn, indexIn } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { DIRECTION_WORDS, hexName } from '../../core/hex/names';
import { sum } from '../../core/numbers';
import { percent } from '../../core/words';
import { holeIndexesOf, type Sheet, teesAndCupOf, terrainAt, tileAt } from '../course/course';
import { fieldOf } from '../course/field';
import type { CourseHole } from '../course/holes-of-course';
import { hasPlayableRange, pageOfOwner } from '../course/pages';
import { type Difficulty, isShortGrass, terrainOf } from '../course/terrain';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { FAR_FROM_PAR, MOST_PICK_UPS, UNFAIR_WIND, worstWind } from './fairness';
import type { HoleAnalysis } from './hole-analysis';
import { restingPlaces } from './solver/range';

export type GolfFinding = Finding<{ readonly hexes: readonly Hex[] }>;

/** The thresholds are in strokes, and in shares of all rounds. docs/analysis.md explains each. */
const THRESHOLDS = {
  idleTee: 0.1,
  idleHazard: 0.02,
  crossedHexes: 3,
  crossingWinds: 3,
};

type NumberedHole = Pick<CourseHole, 'number' | 'hole' | 'sheet' | 'holeIndex'>;

const wayOf = (moves: HoleAnalysis['lines'][number]): Hex[] => moves.flatMap(({ way }) => way);

function* scoreFindings({ hole }: NumberedHole, analysis: HoleAnalysis): Generator<GolfFinding> {
  const { expected, suggestedPar, byWind, lines, pickUps } = analysis;
  const hexes = teesAndCupOf(hole);
  if (suggestedPar !== hole.par) {
    const message = `Par is ${hole.par}, but the best play averages ${expected.toFixed(2)}. Par ${suggestedPar} fits better.`;
    yield { code: 'par-off', serious: Math.abs(expected - hole.par) >= FAR_FROM_PAR, message, hexes };
  }
  const { wind, extra } = worstWind(byWind);
  if (extra >= UNFAIR_WIND) {
    const message = `A wind to the ${DIRECTION_WORDS[wind]} is unfair: it costs ${extra.toFixed(1)} strokes more than the others. Leave more room on that side of the green.`;
    yield { code: 'unfair-wind', serious: true, message, hexes: [...hexes, ...wayOf(lines[wind])] };
  }
  if (pickUps >= MOST_PICK_UPS) {
    const message = `Even the best play hits the stroke limit in ${percent(pickUps)} of rounds. Shorten the hole, or move it away from water and the edge.`;
    yield { code: 'stroke-limit', serious: true, message, hexes };
  }
}

function* teeFindings({ tees, byWind, rules }: HoleAnalysis): Generator<GolfFinding> {
  for (const tee of tees) {
    const loss = Math.min(...tee.byWind.map((score, wind) => score - byWind[wind]));
    if (loss < THRESHOLDS.idleTee) continue;
    const message = `The tee at ${hexName(tee.hex)} is never worth taking: ${hasWind(rules) ? 'in every wind ' : ''}it loses at least ${loss.toFixed(2)} strokes.`;
    yield { code: 'idle-tee', serious: false, message, hexes: [tee.hex] };
  }
}

function* hazardFindings(
  { sheet, hole, holeIndex }: NumberedHole,
  { rests, lines }: HoleAnalysis,
): Generator<GolfFinding> {
  const isOwn = (hex: Hex): boolean =>
    (tileAt(sheet, hex)?.area ?? (holeIndexesOf(sheet).length === 1 ? holeIndex : null)) === holeIndex;
  const played = new Set(lines.flatMap(wayOf));
  for (const tee of hole.tees) for (const hex of line(tee, hole.cup as Hex)) played.add(hex);
  const own = hexesIn(sheet).filter(isOwn);
  const patches = (['sand', 'water'] as const).flatMap((terrain) =>
    patchesOf(own, (hex) => terrainAt(sheet, hex) === terrain).map((hexes) => ({ terrain, hexes })),
  );
  for (const { terrain, hexes } of patches.sort((a, b) => indexIn(sheet, a.hexes[0]) - indexIn(sheet, b.hexes[0]))) {
    if (!hexes.every(isOwn)) continue;
    const near = [...new Set(hexes.flatMap((hex) => disc(hex, 2)))];
    const traffic = sum(near.map((hex) => rests[indexIn(sheet, hex)] ?? 0));
    if (traffic >= THRESHOLDS.idleHazard || near.some((hex) => played.has(hex))) continue;
    const message = `The ${terrain === 'sand' ? 'bunker' : 'water'} at ${hexName(hexes[0])} never comes into play: hardly a ball goes near it.`;
    yield { code: 'idle-hazard', serious: false, message, hexes };
  }
}

function* crossingFindings(
  { sheet, holeIndex, number }: NumberedHole,
  { lines }: HoleAnalysis,
): Generator<GolfFinding> {
  for (const other of sheet.holes.keys()) {
    const isTheirs = (hex: Hex): boolean => {
      const tile = tileAt(sheet, hex);
      return other !== holeIndex && tile?.area === other && isShortGrass(terrainOf(tile.wedges));
    };
    const crossings = lines
      .map((moves) => wayOf(moves).filter(isTheirs))
      .filter((hexes) => hexes.length >= THRESHOLDS.crossedHexes);
    if (crossings.length < THRESHOLDS.crossingWinds) continue;
    const message = `The best line cuts across hole ${number - holeIndex + other}.`;
    yield { code: 'crossing', serious: false, message, hexes: crossings.flat() };
  }
}

export function findingsOf(hole: NumberedHole, analysis: HoleAnalysis): GolfFinding[] {
  if (!analysis.canBeHoled) {
    const message = 'The cup can’t be reached within the stroke limit.';
    return [{ code: 'unreachable-cup', serious: true, message, hexes: teesAndCupOf(hole.hole) }];
  }
  return [
    ...scoreFindings(hole, analysis),
    ...teeFindings(analysis),
    ...hazardFindings(hole, analysis),
    ...crossingFindings(hole, analysis),
  ];
}

export function rangeFindingsOf(land: Sheet, rules: Rules, difficulty: Difficulty): GolfFinding[] {
  const sheet = pageOfOwner(land, 'range');
  if (!sheet.range || !hasPlayableRange(sheet)) return [];
  const reached = restingPlaces(fieldOf(sheet, 'range', difficulty), rules);
  return sheet.range.zones.flatMap((zone, index) => {
    if (zone.hexes.length === 0 || zone.hexes.some((hex) => reached.has(hex))) return [];
    const message = `No ball can come to rest in zone ${index + 1} of the driving range.`;
    return { code: 'unreachable-zone', serious: true, message, hexes: zone.hexes };
  });
}
