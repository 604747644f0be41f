/** These steps lead from each version of the course file to the next. They run before a file's shape is checked. */

import type { Diagnostics } from '../../core/file/diagnostics';
import { isLines } from '../../core/file/fields';
import type { Fields, Migration } from '../../core/file/format';
import { KEPT_ASIDE, SHARED_APPEARANCE, setAside, settingAsideFaults } from '../../core/file/set-aside';
import { isRecord } from '../../core/objects';

/** This matches every tip that the coach wrote into files of version 1. It must not follow later changes to the phrases. */
const COACHS_TIP_IN_VERSION_1 = new RegExp(
  [
    '^((Mind|The danger is|Watch out for) the (sand|trees|water) ',
    '((around|behind|short of|right of|left of) the green|across the direct line|on the (right|left)), ',
    'at a cost of \\d+\\.\\d strokes\\. )?',
    '(Tee off with the (iron|wedge)|(Hope for|Beware) a wind to the (north|south)(east|west)?',
    '|One try in \\d+ can be an ace|Take care: \\d+% of balls are picked up|The best play averages \\d+\\.\\d)\\.$',
  ].join(''),
);

const withEach = (group: Fields, list: string, change: (item: Fields) => Fields): Fields =>
  Array.isArray(group?.[list]) ? { ...group, [list]: group[list].map(change) } : group;

/** Nothing tells whether such a tip is still true, so it becomes a request for a new one. */
function withCoachTip(hole: Fields): Fields {
  if (typeof hole?.tip !== 'string' || !COACHS_TIP_IN_VERSION_1.test(hole.tip)) return hole;
  const { tip: _tip, ...rest } = hole;
  return { coachTip: {}, ...rest };
}

/** The first release did not know `rules`, and so kept whatever a file had there. */
function withRulesGrouped({ ...course }: Fields, diagnostics: Diagnostics): Fields {
  const { rules } = course;
  if (rules === undefined || rules === null || rules === '' || isRecord(rules)) return course;
  const hint = 'Rules that change play go in { }, such as { "wind": "light" }.';
  if (isLines(rules)) {
    diagnostics.warn(['rules'], `This is text, so it is kept as local rules, which only people enforce. ${hint}`);
    return { ...course, rules: { local: rules } };
  }
  diagnostics.warn(['rules'], `${hint} ${KEPT_ASIDE}`);
  setAside(course, 'rules');
  return course;
}

/** Version 1 kept these fields whatever they held, as they were about the look or were unknown to it. */
const withoutFaultyFields = settingAsideFaults([
  ...SHARED_APPEARANCE,
  ...['theme', 'colors.*', 'pictures.*'],
  ...['sheets.*.pages', 'sheets.*.holes.*.page', 'sheets.*.range.page'],
  ...['paths.*', 'decorations.*', 'labels.*', 'tracing', 'holes.*.tip', 'holes.*.coachTip'].map(
    (each) => `sheets.*.${each}`,
  ),
]);

const toVersion2: Migration = (course, diagnostics, readNext) => {
  const withTips = withEach(course, 'sheets', (sheet) => withEach(sheet, 'holes', withCoachTip));
  return withoutFaultyFields(withRulesGrouped(withTips, diagnostics), diagnostics, readNext);
};

export const COURSE_MIGRATIONS = [toVersion2];
