/** Routes holes over land that the generator makes for them, or that the designer has painted. */

import { type Random, seededRandom } from '../../core/dice/random';
import { LIMITS } from '../../core/file/limits';
import type { Point } from '../../core/geometry/plane';
import { blockAtA1, type GridSize, hexCountOf } from '../../core/hex/grid';
import { boxOfBlock, COLUMN_PITCH, centerOf } from '../../core/hex/positions';
import { clamp, sum } from '../../core/numbers';
import { DRAFT_HOLE, EMPTY_RANGE, type Owner, type Sheet } from '../course/course';
import { pointOf } from '../course/decorations/decorations';
import type { Criteria } from './calibration';
import { RANGE_SIZE } from './driving-range';
import type { HoleRole } from './hole-roles';
import { withCover } from './land/cover';
import { withClubhouse, withLandmarks } from './land/scenery';
import { bareLandOf } from './land/waters';
import type { RoutedLand } from './landscape';
import { slotSizeFor } from './lengths';
import { type CourseRequest, HEXES_PER_HOLE, holesKeptOn } from './request';
import { groundsOf } from './routing/flaws';
import { pagesKeptBy, withPagesFor } from './routing/paging';
import { NINE, route } from './routing/route';
import type { SlotSize } from './routing/slot';
import { GENERATOR_THEMES } from './themes';

export interface LandRequest extends Pick<CourseRequest, 'seed' | 'theme' | 'withRange'> {
  /** The sizes of a page, upright and turned. */
  readonly pageSizes: readonly GridSize[];
  readonly roles: readonly HoleRole[];
  readonly criteria: Criteria;
}

/** A routing whose worst flaw costs more than this has holes that get in each other's way. On new land each attempt puts up with more. */
const TOLERABLE_FLAW = 5;
const GROWING_TOLERANCE = 0.6;

function clubhouseOn({ decorations = [] }: Sheet): Point | null {
  const drawing = decorations.find((each) => each.kind === 'drawing' && each.figure === 'clubhouse');
  return drawing?.kind === 'drawing' ? pointOf(drawing) : null;
}

/** Returns null if the holes do not fit. */
function routedOver(
  sheet: Sheet,
  request: LandRequest,
  sizes: readonly SlotSize[],
  tolerance: number,
  random: Random,
): RoutedLand | null {
  const { seed, theme, roles, withRange, pageSizes } = request;
  const firstIndex = holesKeptOn(sheet);
  const lastCup = sheet.holes[firstIndex - 1]?.cup ?? null;
  const slots = route(
    {
      grounds: groundsOf(sheet),
      holes: sizes,
      range: withRange ? RANGE_SIZE : null,
      clubhouse: firstIndex % NINE === 0 ? clubhouseOn(sheet) : null,
      lastCup: lastCup === null ? null : centerOf(lastCup),
      pageSizes: pageSizes.map((size) => boxOfBlock(blockAtA1(size))),
      holesPerPage: Math.max(1, Math.floor(hexCountOf(pageSizes[0]) / HEXES_PER_HOLE)),
      pages: pagesKeptBy(sheet, pageSizes).map(boxOfBlock),
      tolerance,
    },
    random,
  );
  if (!slots) return null;
  const holes = sheet.holes.toSpliced(firstIndex, roles.length, ...roles.map(() => DRAFT_HOLE));
  const ownerOf = (index: number): Owner => (index < roles.length ? firstIndex + index : 'range');
  const land = withPagesFor(
    { ...sheet, holes, range: withRange ? EMPTY_RANGE : sheet.range },
    new Map(slots.map((slot, index) => [ownerOf(index), slot])),
    pageSizes,
  );
  return land && { land, seed, theme, firstIndex, roles, slots, clubhouse: null };
}

const areaOf = ({ length, room }: SlotSize): number => (length + 6) * 1.65 * room;

/** The land is this many times as large as its slots, and has this many hexes more along each side. */
const SLACK = 1.55;
const BORDER = 8;
const WIDTH_TO_HEIGHT = 1.25;
/** Each routing that fails makes the next land larger by this share of its sides. */
const GROWTH = 0.025;

function sizeOfLand(sizes: readonly SlotSize[], { pageSizes: [page], theme }: LandRequest, attempt: number): GridSize {
  const area = SLACK * sum(sizes.map(areaOf));
  const scale = 1 + GROWTH * attempt;
  const side = Math.max(Math.sqrt(area * WIDTH_TO_HEIGHT), ...sizes.map(({ length }) => length + 4));
  const cols = clamp(Math.round((scale * (side + BORDER)) / COLUMN_PITCH), page.cols, LIMITS.sheetSide);
  const height = area / Math.min(side, cols * COLUMN_PITCH - BORDER) + BORDER + GENERATOR_THEMES[theme].wetRows;
  return { cols, rows: clamp(Math.round(scale * height), page.rows, LIMITS.sheetSide) };
}

const MOST_ROUTINGS = 20;

/** Yields ever other routings, each over land of its own. */
export function* routingsOnNewLand(request: LandRequest): Generator<RoutedLand> {
  const theme = GENERATOR_THEMES[request.theme];
  for (let attempt = 0; attempt < MOST_ROUTINGS; attempt++) {
    const random = seededRandom(request.seed, request.theme, attempt);
    const sizes = request.roles.map((role) => slotSizeFor(request.criteria, role, random));
    const size = sizeOfLand(request.withRange ? [...sizes, RANGE_SIZE] : sizes, request, attempt);
    const bare = bareLandOf(size, theme, random);
    const routed = routedOver(
      withClubhouse(bare),
      request,
      sizes,
      TOLERABLE_FLAW + attempt * GROWING_TOLERANCE,
      random,
    );
    if (!routed) continue;
    const covered = withCover({ ...bare, sheet: routed.land }, routed.slots, theme, random);
    yield { ...routed, land: withLandmarks(covered, routed.slots, theme, random), clubhouse: bare.clubhouse };
  }
}

/** On painted land that is tight, each routing that fails leaves the holes this share less room. */
const SQUEEZE = 0.012;

/** Yields ever other routings over the designer's land. */
export function* routingsOnPaintedLand(sheet: Sheet, request: LandRequest): Generator<RoutedLand> {
  for (let attempt = 0; attempt < MOST_ROUTINGS; attempt++) {
    const random = seededRandom(request.seed, attempt);
    const sizes = request.roles
      .map((role) => slotSizeFor(request.criteria, role, random))
      .map(({ length, room }) => ({ length, room: room * (1 - SQUEEZE * attempt) }));
    const routed = routedOver(sheet, request, sizes, TOLERABLE_FLAW, random);
    if (routed) yield routed;
  }
}
