/** Sheets as they stand in a file, which is the easiest way to read a test's input and outcome. */
import { courseOf } from '../../../../lib/golf/course/course';
import { writeCourse } from '../../../../lib/golf/course/write';
import { courseWith, hex } from '../../support';

export const sheetWith = (fields) => courseWith(fields).sheets[0];

export const fieldsOf = (sheet) => JSON.parse(writeCourse(courseOf('Test', [sheet]))).sheets[0];

export const hexes = (names) => new Set(names.split(' ').map(hex));
