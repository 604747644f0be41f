/** The package's public surface. Whatever is exported here has to keep working in every later release. */

export type { Conditions } from './analysis/hole-analysis';
export { type HoleReport, reportOnHole } from './analysis/hole-report';
export { makePdf } from './cli/make-pdf';
export type { Course, CourseHole, DrivingRange, Hole, Sheet, Tile, Zone } from './course/course';
export { holesOf, tileAt } from './course/course';
export { type DesignProblem, findDesignProblems } from './course/design-problems';
export { parseCourse } from './course/read';
export type { Difficulty, Terrain } from './course/terrain';
export { writeCourse } from './course/write';
export type { Board, Ring } from './darts/board';
export { parseBoard, writeBoard } from './darts/file';
export { LIMITS } from './file/limits';
export { type Problem, Refusal, type Result } from './file/problem';
export type { Direction, Hex } from './hex/hex';
export { hexName, parseHexName } from './hex/names';
export type { PrintOptions } from './print/options';
export type { Printout } from './print/print';
