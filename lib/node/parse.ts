/** The package's readers, which take a file's bytes as well as its text. */
import type { Result } from '../core/file/problem';
import { type FileContent, readText } from '../core/file/text';
import type { Language } from '../core/language/catalog';
import * as languageFile from '../core/language/file';
import type { Board } from '../darts/board/board';
import * as boardFile from '../darts/board/file';
import type { Course } from '../golf/course/course';
import * as courseFile from '../golf/course/read';

export const parseCourse = (content: FileContent): Result<Course> => readText(content, courseFile.parseCourse);

export const parseBoard = (content: FileContent): Result<Board> => readText(content, boardFile.parseBoard);

export const parseLanguage = (content: FileContent): Result<Language> => readText(content, languageFile.parseLanguage);
