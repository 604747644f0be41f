import { Option } from 'commander';
import { COLORED_SEATS } from '../../../core/drawing/player-colors';
import { wholeNumber } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import type { ImageFonts } from '../../../core/print/typeset-image';
import type { Course } from '../../../golf/course/course';
import { mapImage, sheetOf } from '../../../golf/print/map-image';
import { COURSE_OPTIONS, type CourseOptions } from '../../../golf/print/options';
import { tabletopMap, tabletopSettings, tabletopSize, tokenImage } from '../../../golf/print/tabletop';
import { DEFAULT_PRINT_OPTIONS } from '../../../work/print/options';
import { Failure } from '../failure';
import { checkedOption } from '../flags';
import type { ImageFlags, MadeImage, SportCommands } from '../sport-commands';
import { typeset } from '../typeset';

interface Flags extends ImageFlags, Partial<Pick<CourseOptions, 'mixed'>> {
  readonly sheet?: number;
  readonly page?: number;
  readonly grid?: boolean;
  readonly margins?: boolean;
  readonly tabletop?: boolean;
  readonly ball?: number;
  readonly card?: boolean;
}

async function run(
  course: Course,
  { sheet = 1, page, grid = true, margins = true, tabletop, ball, card, style = 'color', mixed = 'drawn' }: Flags,
  fonts: ImageFonts,
): Promise<MadeImage> {
  const options = {
    style,
    mixed,
    sheetIndex: sheet - 1,
    pageIndex: page && page - 1,
    hasGrid: grid,
    hasMargins: margins,
  };
  const kinds = [tabletop || !margins, ball, card].filter(Boolean).length;
  if (kinds > 1) throw new Failure('Choose one of --tabletop, --ball and --card.');
  if (kinds === 0) return { ...(await typeset(mapImage(course, options), course, fonts)), unit: 'mm' };
  if (ball) return { ...(await typeset(tokenImage(ball - 1), course, fonts)), unit: 'px' };
  if (card) {
    // The code that lays out pages is slow to load.
    const { cardImage } = await import('../../../golf/print/card-image');
    return { ...(await cardImage(course, { ...DEFAULT_PRINT_OPTIONS, style, mixed }, fonts)), unit: 'px' };
  }
  const map = await typeset(tabletopMap(course, options), course, fonts);
  const settings = tabletopSettings(tabletopSize(sheetOf(course, options), margins));
  return { ...map, unit: 'px', lines: Object.entries(settings).map(([name, text]) => `${name}: ${text}`) };
}

const { mixed } = COURSE_OPTIONS.schemas;

export const imageOfCourse: SportCommands<Course>['image'] = {
  options: [
    checkedOption('--sheet <number>', 'which sheet of a course (default: 1)', wholeNumber(1, LIMITS.courseHexes)),
    checkedOption('--page <number>', 'just one page of that sheet', wholeNumber(1, LIMITS.sheetPages)),
    checkedOption('--mixed <value>', mixed.description, mixed),
    new Option('--no-grid', 'leave out the lines between hexes'),
    new Option('--tabletop', 'line the map up with the grids of Foundry and Roll20, and print the numbers to type in'),
    new Option('--no-margins', 'the same, with nothing around the hexes'),
    checkedOption(
      '--ball <player>',
      `a player’s ball as a token, from 1 to ${COLORED_SEATS}`,
      wholeNumber(1, COLORED_SEATS),
    ),
    new Option('--card', 'the player’s card'),
  ],
  harmless: ['sheet', 'page', 'mixed', 'no-grid'],
  run,
};
