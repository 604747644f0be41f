/** Makes the areas of a board from the shapes and numbers of a drawing. */

import { uniq } from 'es-toolkit';
import { LIMITS } from '../../../core/file/limits';
import { beside } from '../../../core/geometry/headings';
import { lengthOfLine, trackOf } from '../../../core/geometry/lines';
import { middleOf, times } from '../../../core/geometry/plane';
import type { Region } from '../../../core/geometry/region';
import { groupBy } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import { counterOf, refuseAbove } from '../limits';
import type { SvgShape } from '../read/drawing';
import { type WrittenNumber, writtenNumber } from '../scores/numbers';
import { type WrittenScores, writtenScoresOf } from '../scores/written';
import { findDividers } from './dividers';
import type { DrawnLine, FilledShape } from './filled-shape';
import { layersOf } from './layers';
import { findLettering } from './lettering';
import { Outliner } from './outliner';
import { findRegions, holesAt, regionAt, splitUp } from './regions';

export interface ScoredShape extends FilledShape {
  /** The score is undefined if the drawing gives the shape none. */
  readonly score?: number;
}

export interface DrawnAreas extends Omit<WrittenScores, 'scores'> {
  /** The shapes are listed from the bottom up. */
  readonly filledShapes: readonly ScoredShape[];
  /** This says whether there is lettering in outlines, which cannot be read. */
  readonly hasLettering: boolean;
  readonly hasHidden: boolean;
  readonly hasLooseLines: boolean;
}

/** The shares of a line's length at which its two sides are compared. */
const ALONG = [0.1, 0.3, 0.5, 0.7, 0.9];

const MOST_NAMESAKES = 8;

/** Tells whether a line has the same region on both sides for most of its way. */
function partsNothing(line: DrawnLine, regions: readonly Region[]): boolean {
  const track = trackOf(line);
  const length = lengthOfLine(track);
  const regionBeside = (share: number, side: number): Region | undefined =>
    regionAt(regions, beside(track, share * length, side * (line.width / 2 + 0.5)));
  return ALONG.filter((share) => regionBeside(share, 1) !== regionBeside(share, -1)).length < 2;
}

const isNumber = (name: string): boolean => /^\d+$/.test(name);

/** Inkscape and Figma name a text's outlines after what the text said. */
const numbersNaming = (lettering: readonly FilledShape[]): WrittenNumber[] =>
  lettering.filter(({ name }) => isNumber(name)).map(({ name, box }) => writtenNumber(name, middleOf(box), true));

/** A number is no name, and neither is the id of a shape that a drawing copies over and over. */
function withOwnNames(filledShapes: readonly ScoredShape[]): ScoredShape[] {
  const bearers = groupBy(filledShapes, ({ name }) => name);
  const isOwn = (name: string): boolean => !isNumber(name) && (bearers.get(name)?.length ?? 0) <= MOST_NAMESAKES;
  return filledShapes.map((filled) => (isOwn(filled.name) ? filled : { ...filled, name: '' }));
}

/** The shapes and numbers are measured in pixels, and the areas in millimeters. */
export function findAreas(
  shapes: readonly SvgShape[],
  numbers: readonly WrittenNumber[],
  mmAPixel: number,
): DrawnAreas {
  const countWork = counterOf('points to clip and cut');
  const layers = layersOf(shapes, new Outliner(mmAPixel, countWork));
  const lettering = findLettering(layers.filledShapes, layers.lines);
  const borderOrders = new Set([...lettering].map(({ order }) => order + 1));
  const lines = layers.lines.filter(({ order }) => !borderOrders.has(order));
  const unlettered = layers.filledShapes.filter((filled) => !lettering.has(filled));
  const { filledShapes, dividers } = findDividers({ filledShapes: unlettered, lines }, countWork);
  refuseAbove('points in its filled shapes', sum(filledShapes.map(({ path }) => path.length)));

  const placed = numbers.map((number) => ({ ...number, ...times(number, mmAPixel) }));
  const divided = findRegions([...holesAt(placed, filledShapes), ...filledShapes], dividers, countWork);
  const regions = divided.flatMap((each) => each.regions);
  const { scores, ...written } = writtenScoresOf([...placed, ...numbersNaming([...lettering])], regions);

  const closedLines = lines.flatMap(({ inside }) => inside ?? []);
  // Hatching would make more areas than a board can hold, and the shapes under it are then kept whole.
  const hasRoom = sum(divided.map((each) => (each.isCut ? each.regions.length : 1))) <= LIMITS.boardAreas;
  const areas = divided.flatMap((each): ScoredShape[] => {
    const own = uniq(each.regions.flatMap((region) => scores.get(region) ?? []));
    const isSplit = own.length > 1 || ((each.isCut || each.isPaper) && hasRoom);
    if (!isSplit) return [{ ...each.filled, score: own[0] }];
    return splitUp(each, closedLines, countWork).map(({ filled, region }) => ({
      ...filled,
      score: scores.get(region),
    }));
  });
  const loose = lines.filter((line) => !line.isBorder && partsNothing(line, regions));
  const marks = areas.length > 0 ? loose.flatMap(({ asFilled }) => asFilled?.() ?? []) : [];
  const kept = new Set(divided.map(({ filled }) => filled));
  const bands = new Set(filledShapes.map(({ order }) => order));
  return {
    ...written,
    filledShapes: withOwnNames(
      [...areas, ...marks].filter(({ path }) => path.length > 0).sort((a, b) => a.order - b.order),
    ),
    hasLettering: [...lettering].some(({ name }) => !isNumber(name)),
    hasHidden: filledShapes.some((filled) => !kept.has(filled)),
    hasLooseLines: loose.some(({ asFilled, order }) => !asFilled && !bands.has(order)),
  };
}
