/** The package's public surface. Whatever is exported here has to keep working in every later release. */

export { LIMITS } from '../core/file/limits';
export { type Problem, Refusal, type Result } from '../core/file/problem';
export type { Direction, Hex } from '../core/hex/hex';
export { hexName, parseHexName } from '../core/hex/names';
export type { Language } from '../core/language/catalog';
export type { Artwork, Board, DrawnArea, Ring } from '../darts/board/board';
export { writeBoard } from '../darts/board/file';
export type { Conditions } from '../golf/analysis/hole-analysis';
export { type HoleReport, reportOnHole } from '../golf/analysis/hole-report';
export { type CoachReport, coachOnHole } from '../golf/coach/report';
export { tipOnHole } from '../golf/coach/tips';
export type { Course, DrivingRange, Hole, Sheet, Tile, Zone } from '../golf/course/course';
export { tileAt } from '../golf/course/course';
export { type DesignProblem, findDesignProblems } from '../golf/course/design-problems';
export type { CourseHole } from '../golf/course/holes-of-course';
export { holesOf } from '../golf/course/holes-of-course';
export type { Difficulty, Terrain } from '../golf/course/terrain';
export { writeCourse } from '../golf/course/write';
export type { HouseRules } from '../golf/rules/house-rules';
export type { Printout } from '../work/print/job';
export type { PrintOptions } from '../work/sports';
export { makePdf } from './make-pdf';
export { parseBoard, parseCourse, parseLanguage } from './parse';
