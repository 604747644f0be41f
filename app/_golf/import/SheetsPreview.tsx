import type { ReactNode } from 'react';
import { type Course, sheetTitle } from '@/lib/golf/course/course';
import { summaryOf } from '@/lib/work/work';
import styles from '../new-course/new-course.module.css';
import { SheetPicture } from '../SheetPicture';

/** Shows every sheet of a course that is not in the library yet. */
export const SheetsPreview = ({ course }: { course: Course }): ReactNode => (
  <>
    <p data-testid="preview-summary">
      <strong>{course.name}</strong> · {summaryOf(course)}
    </p>
    <ul className={styles.sheets}>
      {[...course.sheets.entries()].map(([index, sheet]) => (
        <li key={index} aria-label={sheetTitle(sheet, index)}>
          <SheetPicture course={course} sheetIndex={index} isNumbered />
        </li>
      ))}
    </ul>
  </>
);
