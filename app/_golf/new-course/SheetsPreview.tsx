import type { ReactNode } from 'react';
import { type Course, sheetTitle } from '@/lib/golf/course/course';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { summaryOf } from '@/lib/work/work';
import { SheetPicture } from '../SheetPicture';
import styles from './new-course.module.css';

interface SheetsPreviewProps {
  course: Course;
  forHole?: (hole: CourseHole) => ReactNode;
}

/** Shows every sheet of a course that is not in the library yet. */
export function SheetsPreview({ course, forHole }: SheetsPreviewProps): ReactNode {
  return (
    <>
      <p data-testid="preview-summary">
        <strong>{course.name}</strong> · {summaryOf(course)}
      </p>
      <ul className={styles.sheets}>
        {[...course.sheets.entries()].map(([index, sheet]) => (
          <li key={index} className="stack" aria-label={sheetTitle(sheet, index)}>
            <SheetPicture course={course} sheetIndex={index} isNumbered />
            {forHole &&
              holesOf(course)
                .filter((hole) => hole.sheetIndex === index)
                .map(forHole)}
          </li>
        ))}
      </ul>
    </>
  );
}
