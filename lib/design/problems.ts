import type { Problem } from '../core/file/problem';
import { findBoardProblems } from '../darts/board/problems';
import { findDesignProblems } from '../golf/course/design-problems';
import type { Design } from './design';

export const problemsOf = (design: Design): readonly Problem[] =>
  design.kind === 'course' ? findDesignProblems(design) : findBoardProblems(design);
