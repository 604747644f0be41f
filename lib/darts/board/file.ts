import { colorsNamed } from 'culori/fn';
import * as z from 'zod';
import { aboutShape, designFields, readAbout } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import type { Diagnostics } from '../../core/file/diagnostics';
import { color, decimal, group, lines, list, optional, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readFormat } from '../../core/file/format';
import { inline, writeJson } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { Result } from '../../core/file/problem';
import { rasterField } from '../../core/file/raster';
import { onlyDefined } from '../../core/objects';
import { quote } from '../../core/words';
import { BOARD_THEMES, type Board, type DrawnArea, MOST_SCORE, type Ring, USUAL_DIE_MM } from './board';
import { BOARD_MIGRATIONS } from './migrations';
import { findOutlineFaults, hasFilledInnerLoop, outlineOf } from './outline';

const FORMAT_ID = 'hexlinks-darts';
const DEFAULT_THEME = BOARD_THEMES[0];

export const DIE_MM = { least: 1, most: 200 } as const;
export const ARTWORK_MM = { least: 5, most: 2 * LIMITS.radiusMm } as const;
const LEAST_RADIUS_MM = 0.1;

const NAMED_COLORS = new Map<string, number>(Object.entries(colorsNamed));

/** Whoever types an SVG path is used to the names of colors too. */
const colorOrName = (): z.ZodType<string> =>
  z.preprocess(
    (value) =>
      (typeof value === 'string' && NAMED_COLORS.get(value.trim().toLowerCase())?.toString(16).padStart(6, '0')) ||
      value,
    color(),
  );

const ringSchema = group('a ring', {
  outerMm: decimal(LEAST_RADIUS_MM, LIMITS.radiusMm).describe('The outer radius on paper.'),
  scores: z
    .preprocess(
      (value) => (typeof value === 'number' ? [value] : value),
      list(wholeNumber(0, MOST_SCORE), 'scores in one ring', 1, LIMITS.ringSectors),
    )
    .describe('The ring is cut into as many equal sectors, clockwise.'),
  turnDeg: optional(decimal(-3600, 3600)).describe('How far past 12 o’clock the first sector starts.'),
  colors: optional(list(colorOrName().nullable(), 'colors', 0, LIMITS.ringSectors)).describe(
    'By sector; null for that of the theme.',
  ),
});

const areaSchema = group('an area', {
  score: wholeNumber(0, MOST_SCORE),
  outline: lines('SVG path data, such as "M-20 -20H20V20H-20Z"').describe(
    'SVG path data, in millimeters from the board’s center, with y down.',
  ),
  name: optional(text()),
  color: optional(colorOrName()),
});

const artworkSchema = z.strictObject(
  {
    x: optional(decimal(-LIMITS.radiusMm, LIMITS.radiusMm)),
    y: optional(decimal(-LIMITS.radiusMm, LIMITS.radiusMm)),
    widthMm: decimal(ARTWORK_MM.least, ARTWORK_MM.most),
    picture: rasterField(),
  },
  shouldBe('a picture and its place in { }'),
);

export const boardSchema = group('a board', {
  ...aboutShape(FORMAT_ID),
  dieMm: optional(decimal(DIE_MM.least, DIE_MM.most)).describe(`The side of the die; ${USUAL_DIE_MM} if absent.`),
  theme: optional(oneOf(BOARD_THEMES)),
  rings: optional(list(ringSchema, 'rings', 0, LIMITS.rings)).describe('From the center out.'),
  areas: optional(list(areaSchema, 'areas', 0, LIMITS.boardAreas)).describe(
    'From the bottom up, and all on top of the rings.',
  ),
  artwork: optional(artworkSchema).describe('A picture under the areas, by its middle.'),
}).meta({ title: 'Hexlinks darts board' });

function readRings(rings: readonly z.output<typeof ringSchema>[], diagnostics: Diagnostics): Ring[] {
  return rings.map((ring, index) => {
    const inner = rings[index - 1]?.outerMm ?? 0;
    if (ring.outerMm <= inner) {
      diagnostics.error(
        ['rings', index, 'outerMm'],
        `Ring ${index + 1} ends at ${ring.outerMm} mm, but the one before it ends at ${inner} mm. Rings run from the center out.`,
      );
    }
    return {
      outerMm: ring.outerMm,
      scores: ring.scores,
      turnDeg: ring.turnDeg || 0,
      ...onlyDefined({ colors: ring.colors }),
      extras: diagnostics.extras(['rings', index], ring, ringSchema.shape),
    };
  });
}

function readAreas(fields: readonly z.output<typeof areaSchema>[], diagnostics: Diagnostics): DrawnArea[] {
  const areas = fields.map((area, index) => ({
    score: area.score,
    outline: area.outline,
    ...onlyDefined({ name: area.name, color: area.color }),
    extras: diagnostics.extras(['areas', index], area, areaSchema.shape),
  }));
  const about = (index: number): string =>
    `The outline of area ${index + 1}${areas[index].name ? `, ${quote(areas[index].name)},` : ''}`;
  const faults = findOutlineFaults(areas);
  for (const { index, cause } of faults) {
    if (index === undefined) diagnostics.error(['areas'], cause);
    else diagnostics.error(['areas', index, 'outline'], `${about(index)} cannot be used. ${cause}`);
  }
  for (const [index, area] of faults.length === 0 ? areas.entries() : []) {
    if (!hasFilledInnerLoop(outlineOf(area))) continue;
    const message = `${about(index)} has a loop inside another that runs the same way, and so is filled. For a hole, reverse it.`;
    diagnostics.warn(['areas', index, 'outline'], message);
  }
  return areas;
}

function buildBoard(input: Fields, diagnostics: Diagnostics): Board | null {
  const fields = checkShape(boardSchema, input, diagnostics);
  if (!fields) return null;
  const { dieMm = USUAL_DIE_MM, theme = DEFAULT_THEME, artwork } = fields;
  const [rings, areas] = [readRings(fields.rings ?? [], diagnostics), readAreas(fields.areas ?? [], diagnostics)];
  if (rings.length + areas.length === 0)
    diagnostics.error(['rings'], 'A board needs at least one ring in "rings", or one area in "areas".');
  return {
    ...readAbout('board', fields, boardSchema.shape, diagnostics),
    dieMm,
    theme,
    rings,
    ...(areas.length > 0 && { areas }),
    ...(artwork && { artwork: { ...artwork, x: artwork.x ?? 0, y: artwork.y ?? 0 } }),
  };
}

export const BOARD_FORMAT: FileFormat<Board> = { id: FORMAT_ID, migrations: BOARD_MIGRATIONS, build: buildBoard };

/** Reads a board file. Returns a checked board with any warnings, or the problems that make it unreadable. */
export const parseBoard = (text: string): Result<Board> => readFormat(text, [BOARD_FORMAT]);

/** Returns a board's fields, ready for `writeJson`. */
export function boardFields(board: Board): unknown {
  const { dieMm, theme, artwork } = board;
  const rings = board.rings.map(({ outerMm, scores, turnDeg, colors, extras }) =>
    inline({ outerMm, scores, turnDeg: turnDeg || undefined, colors, ...extras }),
  );
  const areas = board.areas?.map(({ score, name, color: own, outline, extras }) =>
    inline({ score, name: name || undefined, color: own, outline, ...extras }),
  );
  return designFields(BOARD_FORMAT, board, {
    dieMm,
    theme: theme === DEFAULT_THEME ? undefined : theme,
    rings: rings.length > 0 ? rings : undefined,
    areas: areas?.length ? areas : undefined,
    artwork: artwork && { x: artwork.x, y: artwork.y, widthMm: artwork.widthMm, picture: artwork.picture.source },
  });
}

/** Returns the text of a board file. The same board always gives the same text. */
export const writeBoard = (board: Board): string => writeJson(boardFields(board));
