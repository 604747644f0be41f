/** An analysis as pictures, for the editor and the printed report alike. */

import { type ChartBar, HEAT_COLORS, type Overlay } from '../../core/drawing/charts';
import { INK, WHITE } from '../../core/drawing/palette';
import { circle, polyline } from '../../core/drawing/paths';
import { centered, type Path, painted } from '../../core/drawing/shapes';
import { type Block, hexesIn, indexIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { mean } from '../../core/numbers';
import { percent } from '../../core/words';
import type { HoleAnalysis } from '../analysis/hole-analysis';
import { possibleScores } from '../rules/hole';
import { outlineOfHexes } from './outlines';
import { MAP_PALETTES } from './palette';

export type OverlayName = 'to-go' | 'rests' | 'line';

const TO_GO_STEPS = [1.5, 2.5, 3.5, 4.5, 5.5];
const REST_STEPS = [0.002, 0.005, 0.01, 0.02, 0.04, 0.08];
const { flight: LINE_COLOR, drift: DRIFT_COLOR } = MAP_PALETTES.color;

/** Numbers on more hexes than this would be too small to read, and slow to draw. */
const MOST_NUMBERED = 2000;

const bandOf = (value: number, steps: readonly number[]): number => steps.filter((step) => value >= step).length;

export interface OverlayOptions {
  readonly sheet: Block;
  readonly block?: Block;
  /** Null takes all winds together. */
  readonly wind: Direction | null;
}

const strokesToGoAt = ({ toGo }: HoleAnalysis, { sheet, wind }: OverlayOptions, hex: Hex): number =>
  mean((wind === null ? toGo : [toGo[wind]]).map((values) => values[indexIn(sheet, hex)]));

function toGoOverlay(analysis: HoleAnalysis, options: OverlayOptions): Overlay {
  const toGo = (hex: Hex): number => strokesToGoAt(analysis, options, hex);
  const hexes = hexesIn(options.block ?? options.sheet).filter((hex) => toGo(hex) > 0);
  const bands = groupBy(hexes, (hex) => bandOf(toGo(hex), TO_GO_STEPS));
  const tints = HEAT_COLORS.map((fill, band) =>
    painted(outlineOfHexes(bands.get(band) ?? []), { fill, opacity: 0.66 }),
  );
  const numbers =
    hexes.length > MOST_NUMBERED
      ? []
      : hexes.map((hex) => centered(toGo(hex).toFixed(1), centerOf(hex), 0.38, toGo(hex) < 3.5 ? INK : WHITE));
  return {
    shapes: [...tints, ...numbers],
    legend: HEAT_COLORS.map((color, band) => [color, band < TO_GO_STEPS.length ? `${band + 1}` : `${band + 1}+`]),
  };
}

/** Dots that grow with the chance, so that the ground under them stays in view. */
export function restsOverlay({ rests }: HoleAnalysis, { sheet, block = sheet }: OverlayOptions, ink?: string): Overlay {
  const hexes = hexesIn(block);
  const shapes = HEAT_COLORS.map((color, band) => {
    const dots = hexes
      .filter((hex) => bandOf(rests[indexIn(sheet, hex)], REST_STEPS) === band + 1)
      .flatMap((hex) => circle(centerOf(hex), 0.16 + band * 0.06));
    return painted(dots, { fill: ink ? WHITE : color, stroke: ink ?? INK, width: 0.03 });
  });
  return {
    shapes,
    legend: HEAT_COLORS.map((color, band) => [
      color,
      `${REST_STEPS[band] * 100}%${band === HEAT_COLORS.length - 1 ? '+' : ''}`,
    ]),
  };
}

export function lineOverlay({ lines }: HoleAnalysis, { wind }: OverlayOptions, ink?: string): Overlay {
  const moves = (wind === null ? DIRECTIONS : [wind]).flatMap((each) => lines[each]);
  const pathOf = (isFlight: boolean): Path =>
    moves.filter(({ cause }) => (cause === 'flight') === isFlight).flatMap(({ way }) => polyline(way.map(centerOf)));
  const starts = moves.filter(({ cause }) => cause === 'flight').flatMap(({ way }) => circle(centerOf(way[0]), 0.2));
  return {
    shapes: [
      painted([...pathOf(true), ...pathOf(false)], { stroke: WHITE, width: 0.22 }),
      painted(pathOf(true), { stroke: ink ?? LINE_COLOR, width: 0.11 }),
      painted(pathOf(false), { stroke: ink ?? DRIFT_COLOR, width: 0.11, dash: [0.02, 0.22] }),
      painted(starts, { fill: ink ?? LINE_COLOR, stroke: WHITE, width: 0.05 }),
    ],
    legend: [
      [LINE_COLOR, 'flight'],
      [DRIFT_COLOR, 'spin, wind and hill'],
    ],
  };
}

export const drawOverlay = (name: OverlayName, analysis: HoleAnalysis, options: OverlayOptions): Overlay =>
  ({ 'to-go': toGoOverlay, rests: restsOverlay, line: lineOverlay })[name](analysis, options);

/** Returns from an ace to a pick-up, with par marked. */
export const scoreBars = ({ scores, rules }: HoleAnalysis, par: number): ChartBar[] =>
  possibleScores(rules).map((score) => ({
    label: String(score),
    value: scores[score],
    text: scores[score] >= 0.005 ? percent(scores[score]) : '',
    marked: score === par,
  }));
