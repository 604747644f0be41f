import { colorsNamed } from 'culori/fn';
import * as z from 'zod';
import { ABOUT_TRIMMINGS, aboutShape, designFields, readAbout } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import {
  allOptional,
  color,
  decimal,
  group,
  lines,
  list,
  optional,
  shouldBe,
  text,
  wholeNumber,
} from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readFormat } from '../../core/file/format';
import { inline, writeJson } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { Result } from '../../core/file/problem';
import { picture, pictureUrl } from '../../core/file/raster';
import type { Remarks } from '../../core/file/remarks';
import { given, Trimmings, withExtras } from '../../core/objects';
import { quote } from '../../core/words';
import { type Artwork, BOARD_THEMES, type Board, type DrawnArea, MOST_SCORE, type Ring, USUAL_DIE_MM } from './board';
import { findOutlineFaults, hasIdleLoop, outlineOf } from './outline';

const FORMAT_ID = 'hexlinks-darts';
const DEFAULT_THEME = BOARD_THEMES[0];

export const DIE_MM = { least: 1, most: 200 } as const;
export const ARTWORK_MM = { least: 5, most: 2 * LIMITS.radiusMm } as const;
const LEAST_RADIUS_MM = 0.1;

const ringSchema = group('a ring', {
  outerMm: decimal(LEAST_RADIUS_MM, LIMITS.radiusMm).describe('The outer radius on paper.'),
  scores: z
    .preprocess(
      (value) => (typeof value === 'number' ? [value] : value),
      list(wholeNumber(0, MOST_SCORE), 'scores in one ring', 1, LIMITS.ringSectors),
    )
    .describe('The ring is cut into as many equal sectors, clockwise.'),
  turnDeg: optional(decimal(-3600, 3600)).describe('How far past 12 o’clock the first sector starts.'),
});

const NAMED_COLORS = new Map<string, number>(Object.entries(colorsNamed));

/** Whoever types an SVG path is used to the names of colors too. */
const colorOrName = (): z.ZodType<string> =>
  z.preprocess(
    (value) =>
      (typeof value === 'string' && NAMED_COLORS.get(value.trim().toLowerCase())?.toString(16).padStart(6, '0')) ||
      value,
    color(),
  );

const RING_TRIMMINGS = {
  colors: list(colorOrName().nullable(), 'colors', 0, LIMITS.ringSectors).describe(
    'By sector; null for that of the theme.',
  ),
};

const areaSchema = group('an area', {
  score: wholeNumber(0, MOST_SCORE),
  outline: lines('SVG path data, such as "M-20 -20H20V20H-20Z"').describe(
    'SVG path data, in millimeters from the board’s center, with y down.',
  ),
  name: optional(text()),
});

const AREA_TRIMMINGS = { color: colorOrName() };

const placing = {
  x: optional(decimal(-LIMITS.radiusMm, LIMITS.radiusMm)),
  y: optional(decimal(-LIMITS.radiusMm, LIMITS.radiusMm)),
  widthMm: decimal(ARTWORK_MM.least, ARTWORK_MM.most),
};

const artworkWith = <T extends z.ZodType>(source: T): z.ZodObject<typeof placing & { picture: T }> =>
  z.object({ ...placing, picture: source }, shouldBe('a picture and its place in { }'));

const ringsOf = <T extends z.ZodType>(ring: T): z.ZodOptional<z.ZodType<z.output<T>[] | undefined>> =>
  optional(list(ring, 'rings', 0, LIMITS.rings)).describe('From the center out.');

const areasOf = <T extends z.ZodType>(area: T): z.ZodOptional<z.ZodType<z.output<T>[] | undefined>> =>
  optional(list(area, 'areas', 0, LIMITS.boardAreas)).describe('From the bottom up, and all on top of the rings.');

const boardSchema = group('a board', {
  ...aboutShape(FORMAT_ID),
  dieMm: optional(decimal(DIE_MM.least, DIE_MM.most)).describe(`The side of the die; ${USUAL_DIE_MM} if absent.`),
  theme: optional(oneOf(BOARD_THEMES)),
  rings: ringsOf(ringSchema),
});

const AREAS = { areas: areasOf(areaSchema) };

/** The whole file, for text editors. The reader is kinder to trimmings. */
export const publishedBoardSchema = (): z.ZodType =>
  boardSchema
    .extend({
      rings: ringsOf(ringSchema.extend(allOptional(RING_TRIMMINGS))),
      areas: areasOf(areaSchema.extend(allOptional(AREA_TRIMMINGS))),
      ...allOptional({ artwork: artworkWith(pictureUrl()).describe('A picture under the areas, by its middle.') }),
      ...allOptional(ABOUT_TRIMMINGS),
    })
    .meta({ title: 'Hexlinks darts board' });

function readRings(rings: readonly z.output<typeof ringSchema>[], remarks: Remarks): Ring[] {
  return rings.map((ring, index) => {
    const inner = rings[index - 1]?.outerMm ?? 0;
    if (ring.outerMm <= inner) {
      remarks.error(
        ['rings', index, 'outerMm'],
        `Ring ${index + 1} ends at ${ring.outerMm} mm, but the one before it ends at ${inner} mm. Rings run from the center out.`,
      );
    }
    const trimmings = new Trimmings(ring, ['rings', index], remarks);
    return {
      outerMm: ring.outerMm,
      scores: ring.scores,
      turnDeg: ring.turnDeg || 0,
      ...given({ colors: trimmings.one('colors', RING_TRIMMINGS.colors) }),
      extras: trimmings.extras(ringSchema.shape, RING_TRIMMINGS),
    };
  });
}

/** The first release kept a field of this name, whatever it held, so it counts only if it looks like areas. */
const meansAreas = ({ rings, areas }: Fields): boolean =>
  !rings || [areas].flat().some((each) => typeof each === 'object' && each && ('outline' in each || 'score' in each));

function readAreas(fields: Fields, remarks: Remarks): DrawnArea[] {
  const areas = (checkShape(z.object(AREAS), fields, remarks)?.areas ?? []).map((area, index) => {
    const trimmings = new Trimmings(area, ['areas', index], remarks);
    const looks = given({ name: area.name, color: trimmings.one('color', AREA_TRIMMINGS.color) });
    return {
      score: area.score,
      outline: area.outline,
      ...looks,
      extras: trimmings.extras(areaSchema.shape, AREA_TRIMMINGS),
    };
  });
  const about = (index: number): string =>
    `The outline of area ${index + 1}${areas[index].name ? `, ${quote(areas[index].name)},` : ''}`;
  const faults = findOutlineFaults(areas.map(({ outline }) => outline));
  for (const { index, cause } of faults) {
    if (index === undefined) remarks.error(['areas'], cause);
    else remarks.error(['areas', index, 'outline'], `${about(index)} cannot be used. ${cause}`);
  }
  for (const [index, area] of faults.length === 0 ? areas.entries() : []) {
    if (!hasIdleLoop(outlineOf(area))) continue;
    const message = `${about(index)} has a loop inside another that runs the same way, and so is filled. For a hole, reverse it.`;
    remarks.warn(['areas', index, 'outline'], message);
  }
  return areas;
}

function readArtwork(trimmings: Trimmings): Artwork | undefined {
  const artwork = trimmings.one('artwork', artworkWith(picture()).strict());
  return artwork && { ...artwork, x: artwork.x ?? 0, y: artwork.y ?? 0 };
}

function buildBoard(input: Fields, remarks: Remarks): Board | null {
  const fields = checkShape(boardSchema, input, remarks);
  if (!fields) return null;
  const trimmings = new Trimmings(fields, [], remarks);
  const hasAreas = meansAreas(fields);
  const [rings, areas] = [readRings(fields.rings ?? [], remarks), hasAreas ? readAreas(fields, remarks) : []];
  if (rings.length + areas.length === 0 && remarks.errors.length === 0)
    remarks.error(['rings'], 'A board needs at least one ring in "rings", or one area in "areas".');
  const own = given({ areas: areas.length > 0 ? areas : undefined, artwork: readArtwork(trimmings) });
  const isBlank = [fields.areas ?? []].flat().length === 0;
  const known = { ...boardSchema.shape, artwork: true, ...((hasAreas || isBlank) && AREAS) };
  const about = readAbout('board', fields, known, trimmings);
  return { ...about, dieMm: fields.dieMm ?? USUAL_DIE_MM, theme: fields.theme ?? DEFAULT_THEME, rings, ...own };
}

export const BOARD_FORMAT: FileFormat<Board> = { id: FORMAT_ID, migrations: [], build: buildBoard };

/** Reads a board file: a checked board with any warnings, or the problems that make it unreadable. */
export const parseBoard = (text: string): Result<Board> => readFormat(text, [BOARD_FORMAT]);

/** A board's fields, ready for `writeJson`. */
export function boardFields(board: Board): unknown {
  const { dieMm, theme, artwork } = board;
  const rings = board.rings.map(({ outerMm, scores, turnDeg, colors, extras }) =>
    inline(withExtras({ outerMm, scores, turnDeg: turnDeg || undefined, colors }, extras)),
  );
  const areas = board.areas?.map(({ score, name, color: own, outline, extras }) =>
    inline(withExtras({ score, name: name || undefined, color: own, outline }, extras)),
  );
  return designFields(BOARD_FORMAT, board, {
    dieMm,
    theme: theme === DEFAULT_THEME ? undefined : theme,
    rings: rings.length > 0 ? rings : undefined,
    areas: areas?.length ? areas : undefined,
    artwork: artwork && { x: artwork.x, y: artwork.y, widthMm: artwork.widthMm, picture: artwork.picture.source },
  });
}

/** The text of a board file. The same board always gives the same text. */
export const writeBoard = (board: Board): string => writeJson(boardFields(board));
