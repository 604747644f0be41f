/** The fields for a hole that the list of holes and the club's card both have. */
import type { ReactNode } from 'react';
import { NumberField, TextField } from '@/app/_ui/fields';
import { LIMITS } from '@/lib/core/file/limits';
import { withFields } from '@/lib/core/lists';
import type { Course } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { changeHole, setPar } from '@/lib/golf/edit/holes';
import { useEditor } from '../context';

/** Changes to one field of one hole in a row are one step to undo. */
export function useHoleEdit({ number }: CourseHole): (what: string, change: (course: Course) => Course) => void {
  const { workspace } = useEditor();
  return (what, change) => workspace.edit(`Change the ${what}`, change, `${what} ${number}`);
}

export function NameField({ placed, placeholder }: { placed: CourseHole; placeholder?: string }): ReactNode {
  const edit = useHoleEdit(placed);
  return (
    <TextField
      label={`Name of hole ${placed.number}`}
      hideLabel
      placeholder={placeholder}
      value={placed.hole.name}
      onChange={(name) => edit('name', (course) => changeHole(course, placed, (hole) => withFields(hole, { name })))}
    />
  );
}

export function ParField({ placed }: { placed: CourseHole }): ReactNode {
  const edit = useHoleEdit(placed);
  return (
    <NumberField
      label={`Par of hole ${placed.number}`}
      hideLabel
      min={1}
      max={LIMITS.par}
      value={placed.hole.par}
      onChange={(par) => edit('par', (course) => setPar(course, placed, par, true))}
    />
  );
}
