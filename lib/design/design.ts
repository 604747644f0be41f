/** A design is the content of one file. Code that serves both games alike starts here. */
import type { Course } from '../course/course';
import { findDesignProblems } from '../course/design-problems';
import { COURSE_FORMAT } from '../course/read';
import { writeCourse } from '../course/write';
import type { Board } from '../darts/board';
import { BOARD_FORMAT, findBoardProblems, writeBoard } from '../darts/file';
import { fileNameFor } from '../file/file-name';
import { type FileFormat, readFormat } from '../file/format';
import type { Problem, Result } from '../file/problem';
import type { FileContent } from '../file/text';

export type Design = Course | Board;

const DESIGN_FORMATS: readonly FileFormat<Design>[] = [COURSE_FORMAT, BOARD_FORMAT];

/** Reads a file of whichever kind its `format` field names. */
export const parseDesign = (content: FileContent): Result<Design> => readFormat(content, DESIGN_FORMATS);

export const writeDesign = (design: Design): string =>
  design.kind === 'course' ? writeCourse(design) : writeBoard(design);

export const problemsOf = (design: Design): readonly Problem[] =>
  design.kind === 'course' ? findDesignProblems(design) : findBoardProblems(design);

export const fileNameOf = (design: Design): string =>
  fileNameFor(design.name, design.kind === 'course' ? 'course.json' : 'darts.json');

export const titleOf = (design: Design): string => design.name.trim() || `Untitled ${design.kind}`;
