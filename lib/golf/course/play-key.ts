import { cached } from '../../core/cache';
import { shortHash } from '../../core/dice/random';
import { firstAndLastOf } from '../../core/hex/grid';
import { hexName } from '../../core/hex/names';
import { changesIn, rulesOf } from '../rules/house-rules';
import type { Rules } from '../rules/rulebook';
import type { Course, Sheet } from './course';
import { isShortGrass } from './terrain';

/** Local rules are only words, so they are left out. */
export const playedRules = (rules: Rules): unknown => changesIn({ ...rules, local: '' });

/** An area matters only on short grass. */
const playedParts = ({ tiles, holes, pages = [] }: Sheet): unknown => [
  tiles.map((row) => row.map(({ wedges, hill, area }) => [wedges, hill, wedges.some(isShortGrass) && area]).join()),
  holes.map(({ tees, cup, page }) => [tees.map(hexName), cup === null ? '' : hexName(cup), page]),
  pages.map((frame) => firstAndLastOf(frame).map(hexName)),
];

/** Names, par and the look are left out, so that changing them costs nobody a record. */
export const playKeyOf = cached((course: Course): string =>
  shortHash(JSON.stringify([playedRules(rulesOf(course)), course.sheets.map(playedParts)])),
);
