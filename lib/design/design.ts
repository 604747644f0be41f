/** A design is the content of one file. Code that serves both games alike starts here. */

import { fileNameFor } from '../core/file/file-name';
import { type FileFormat, readFormat } from '../core/file/format';
import type { Result } from '../core/file/problem';
import type { Board } from '../darts/board/board';
import { BOARD_FORMAT, writeBoard } from '../darts/board/file';
import type { Course } from '../golf/course/course';
import { COURSE_FORMAT } from '../golf/course/read';
import { writeCourse } from '../golf/course/write';

export type Design = Course | Board;

export const DESIGN_FORMATS: readonly FileFormat<Design>[] = [COURSE_FORMAT, BOARD_FORMAT];

/** Reads a file of whichever kind its `format` field names. */
export const parseDesign = (text: string): Result<Design> => readFormat(text, DESIGN_FORMATS);

export const writeDesign = (design: Design): string =>
  design.kind === 'course' ? writeCourse(design) : writeBoard(design);

export const fileNameOf = (design: Design): string =>
  fileNameFor(design.name, design.kind === 'course' ? 'course.json' : 'darts.json');
