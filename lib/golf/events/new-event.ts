import { newAbout } from '../../core/file/about';
import { groupBy } from '../../core/lists';
import { blankSheet, type Course, DRAFT_HOLE, withoutTracing } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { withOnlyPages } from '../edit/only-pages';
import { changesIn } from '../rules/house-rules';
import type { Rules } from '../rules/rulebook';

import { type GolfEvent, type Terms, USUAL_GROUP_SIZE } from './event';

/** Leaves out what is not played. Earlier sheets stay as blanks, as a hole's number decides its wind. */
function cutDown({ cover: _cover, ...course }: Course, holes: readonly number[]): Course {
  const all = holesOf(course);
  const played = groupBy(
    holes.map((number) => all[number - 1]),
    ({ sheetIndex }) => sheetIndex,
  );
  const sheets = course.sheets.slice(0, Math.max(...played.keys()) + 1).map((sheet, index) => {
    const pages = played.get(index)?.map(({ pageIndex }) => pageIndex);
    return pages
      ? withOnlyPages({ ...withoutTracing(sheet), range: null }, pages)
      : { ...blankSheet({ cols: 1, rows: 1 }), holes: sheet.holes.map(() => DRAFT_HOLE) };
  });
  return { ...course, sheets };
}

export function newEvent(name: string, key: string, terms: Terms, rules: Rules): GolfEvent {
  return {
    ...newAbout('event', name),
    ...terms,
    course: { ...cutDown(terms.course, terms.holes), rules: changesIn(rules) },
    key,
    renames: 0,
    entries: [],
    groupSize: USUAL_GROUP_SIZE,
    regroupings: 0,
    isGuest: false,
    isPlaytest: false,
    source: '',
  };
}
