/** The map of one sheet or page alone, for web pages and drawing programs. */

import { type Picture, scaled } from '../../core/drawing/shapes';
import { Refusal } from '../../core/file/problem';
import { withCredit } from '../../core/print/image';
import { capitalize, count, dotted } from '../../core/words';
import { type Course, firstHoleNumber, type Sheet } from '../course/course';
import { pagesOf } from '../course/pages';
import { drawMap, type MapOptions } from '../drawing/map';
import { layOutMap } from '../drawing/map-layout';
import { paletteOf } from '../drawing/themes';
import { rulesOf } from '../rules/house-rules';
import { type CourseOptions, difficultyOf } from './options';

const HEX_MM = 6;

export interface ImageOptions extends Pick<CourseOptions, 'style' | 'mixed'> {
  readonly sheetIndex: number;
  /** Without a page, the picture shows the whole sheet. */
  readonly pageIndex?: number;
  readonly hasGrid?: boolean;
}

export function sheetOf({ sheets }: Course, { sheetIndex, pageIndex }: ImageOptions): Sheet {
  const land = sheets[sheetIndex];
  if (!land) throw new Refusal(`There is no sheet ${sheetIndex + 1}: the course has ${count(sheets.length, 'sheet')}.`);
  if (pageIndex === undefined) return land;
  const pages = pagesOf(land);
  if (pages[pageIndex]) return pages[pageIndex];
  throw new Refusal(`There is no page ${pageIndex + 1}: sheet ${sheetIndex + 1} has ${count(pages.length, 'page')}.`);
}

export const mapOptionsOf = (course: Course, { style, mixed, sheetIndex, hasGrid }: ImageOptions): MapOptions => ({
  rules: rulesOf(course),
  palette: paletteOf(course, style),
  firstNumber: firstHoleNumber(course, sheetIndex),
  difficulty: difficultyOf({ mixed }),
  hasGrid,
});

/** A picture has no subtitle, so the line with its source also names its difficulty. */
export const captionOf = ({ credit }: Course, options: ImageOptions): string =>
  dotted(`${capitalize(difficultyOf(options))} difficulty`, credit);

export function mapImage(course: Course, options: ImageOptions): Picture {
  const map = drawMap(layOutMap(sheetOf(course, options)), mapOptionsOf(course, options));
  return withCredit(scaled(map, HEX_MM), captionOf(course, options), options.style);
}
