import { lengthOfLine } from '../../../../lib/core/geometry/lines';
import { chooseCourse } from '../../../../lib/golf/import/choose-course';
import { centerOfFeature, featureCovers, ofKind } from '../../../../lib/golf/import/features';
import { importCourse } from '../../../../lib/golf/import/import';
import { openGolfMap, realCourseOf } from '../../../../lib/golf/import/real-course';
import { realParOf } from '../../../../lib/golf/import/real-hole';
import { geoJson } from '../../../fixtures/maps';
import { readProjectFile } from '../../support';

export const smallMap = (name) => readProjectFile(`tests/fixtures/small-maps/${name}`).toString();

export function readRealCourse(content, name) {
  const { map, courses } = openGolfMap(content);
  return realCourseOf(map, chooseCourse(courses, name));
}

export const realCourseWith = (things, name) => readRealCourse(geoJson(things), name);
export const importText = (content, name) => importCourse(readRealCourse(content, name));
export const importThings = (things, name) => importText(geoJson(things), name);

export const siteNames = (content) => openGolfMap(content).courses.map(({ name }) => name);
export const said = ({ assumptions }) => assumptions.join('\n');
export const parsOf = ({ holes }) => holes.map(realParOf);
export const metersOf = ({ holes }) => holes.map(({ line }) => Math.round(lengthOfLine(line)));

/** A place of a survey, in meters east and north of its first tee. */
export const placeIn = ({ holes: [{ line }] }, [east, north]) => ({ x: line[0].x + east, y: line[0].y - north });

export const hasAt = (realCourse, kind, place) =>
  ofKind(realCourse.features, kind).some((feature) => featureCovers(feature, placeIn(realCourse, place)));

/** All that matters of a survey, to the meter. */
export const outlineOf = ({ name, holes, features }) => ({
  name,
  holes: holes.map(({ line, ...rest }) => ({
    ...rest,
    line: line.map(({ x, y }) => [x, y].map((each) => Math.round(each + 0.25) + 0)),
  })),
  features: features
    .map((each) => `${each.kind} ${each.form} ${each.paths.length} ${Math.round(centerOfFeature(each).y + 0.25)}`)
    .sort(),
});
