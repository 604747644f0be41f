/** Makes the areas of a board from the shapes and numbers of a drawing. */
import { uniq } from 'es-toolkit';
import { LIMITS } from '../../../core/file/limits';
import { beside } from '../../../core/geometry/headings';
import { lengthOfLine, trackOf } from '../../../core/geometry/lines';
import { middleOf, times } from '../../../core/geometry/plane';
import { groupBy } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import { counterOf, refuseAbove } from '../limits';
import type { Shape } from '../read/drawing';
import { type WrittenNumber, writtenNumber } from '../scores/numbers';
import { type WrittenScores, writtenScoresOf } from '../scores/written';
import { findDividers } from './dividers';
import type { Line, Patch } from './filled-shape';
import { layersOf } from './layers';
import { findLettering } from './lettering';
import { Tracer } from './outliner';
import { findPlaces, holesAt, type Place, placeAt, splitUp } from './regions';

export interface ScoredPatch extends Patch {
  /** Undefined if the drawing gives it none. */
  readonly score?: number;
}

export interface DrawnAreas extends Omit<WrittenScores, 'scores'> {
  /** From the bottom up. */
  readonly patches: readonly ScoredPatch[];
  /** Whether there is lettering in outlines, which cannot be read. */
  readonly hasLettering: boolean;
  readonly hasHidden: boolean;
  readonly hasLooseLines: boolean;
}

/** The shares of a line's length at which its two sides are compared. */
const ALONG = [0.1, 0.3, 0.5, 0.7, 0.9];

const MOST_NAMESAKES = 8;

/** Whether a line has the same place on both sides for most of its way. */
function partsNothing(line: Line, places: readonly Place[]): boolean {
  const track = trackOf(line);
  const length = lengthOfLine(track);
  const placeBeside = (share: number, side: number): Place | undefined =>
    placeAt(places, beside(track, share * length, side * (line.width / 2 + 0.5)));
  return ALONG.filter((share) => placeBeside(share, 1) !== placeBeside(share, -1)).length < 2;
}

const isNumber = (name: string): boolean => /^\d+$/.test(name);

/** Inkscape and Figma name a text's outlines after what the text said. */
const numbersNaming = (lettering: readonly Patch[]): WrittenNumber[] =>
  lettering.filter(({ name }) => isNumber(name)).map(({ name, box }) => writtenNumber(name, middleOf(box), true));

/** A number is no name, and neither is the id of a shape that a drawing copies over and over. */
function withOwnNames(patches: readonly ScoredPatch[]): ScoredPatch[] {
  const bearers = groupBy(patches, ({ name }) => name);
  const isOwn = (name: string): boolean => !isNumber(name) && (bearers.get(name)?.length ?? 0) <= MOST_NAMESAKES;
  return patches.map((patch) => (isOwn(patch.name) ? patch : { ...patch, name: '' }));
}

/** The shapes and numbers are measured in pixels, and the areas in millimeters. */
export function findAreas(shapes: readonly Shape[], numbers: readonly WrittenNumber[], mmAPixel: number): DrawnAreas {
  const countWork = counterOf('points to clip and cut');
  const layers = layersOf(shapes, new Tracer(mmAPixel, countWork));
  const lettering = findLettering(layers.patches, layers.lines);
  const borderOrders = new Set([...lettering].map(({ order }) => order + 1));
  const lines = layers.lines.filter(({ order }) => !borderOrders.has(order));
  const unlettered = layers.patches.filter((patch) => !lettering.has(patch));
  const { patches, dividers } = findDividers({ patches: unlettered, lines }, countWork);
  refuseAbove('points in its filled shapes', sum(patches.map(({ path }) => path.length)));

  const placed = numbers.map((number) => ({ ...number, ...times(number, mmAPixel) }));
  const divided = findPlaces([...holesAt(placed, patches), ...patches], dividers, countWork);
  const places = divided.flatMap((each) => each.places);
  const { scores, ...written } = writtenScoresOf([...placed, ...numbersNaming([...lettering])], places);

  const closedLines = lines.flatMap(({ inside }) => inside ?? []);
  // Hatching would make more areas than a board can hold, and the shapes under it are then kept whole.
  const hasRoom = sum(divided.map((each) => (each.isCut ? each.places.length : 1))) <= LIMITS.boardAreas;
  const areas = divided.flatMap((each): ScoredPatch[] => {
    const own = uniq(each.places.flatMap((place) => scores.get(place) ?? []));
    const isSplit = own.length > 1 || ((each.isCut || each.isPaper) && hasRoom);
    if (!isSplit) return [{ ...each.patch, score: own[0] }];
    return splitUp(each, closedLines, countWork).map(({ patch, place }) => ({ ...patch, score: scores.get(place) }));
  });
  const loose = lines.filter((line) => !line.isBorder && partsNothing(line, places));
  const marks = areas.length > 0 ? loose.flatMap(({ asPatch }) => asPatch?.() ?? []) : [];
  const kept = new Set(divided.map(({ patch }) => patch));
  const bands = new Set(patches.map(({ order }) => order));
  return {
    ...written,
    patches: withOwnNames([...areas, ...marks].filter(({ path }) => path.length > 0).sort((a, b) => a.order - b.order)),
    hasLettering: [...lettering].some(({ name }) => !isNumber(name)),
    hasHidden: patches.some((patch) => !kept.has(patch)),
    hasLooseLines: loose.some(({ asPatch, order }) => !asPatch && !bands.has(order)),
  };
}
