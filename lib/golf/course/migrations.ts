/** The steps from each version of the course file to the next. They run before anything has checked a file's shape. */
import type { Fields } from '../../core/file/format';

/** Every tip that the coach wrote into files of version 1. This must not follow later changes to its phrases. */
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

/** Nothing tells what such a tip was true of, so all that it keeps is that the coach writes this hole's tip. */
function withCoachTip(hole: Fields): Fields {
  if (typeof hole?.tip !== 'string' || !COACHS_TIP_IN_VERSION_1.test(hole.tip)) return hole;
  const { tip: _tip, ...rest } = hole;
  return { coachTip: {}, ...rest };
}

export const COURSE_MIGRATIONS = [
  (course: Fields): Fields => withEach(course, 'sheets', (sheet) => withEach(sheet, 'holes', withCoachTip)),
];
