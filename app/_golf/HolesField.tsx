import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Section } from '@/app/_ui/ScreenLayout';
import { type Course, isPlayable } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { playableHoles } from '@/lib/golf/rules/setup';

interface HolesFieldProps {
  course: Course;
  holes: readonly number[];
  onChange: (holes: number[]) => void;
}

export function HolesField({ course, holes, onChange }: HolesFieldProps): ReactNode {
  const playable = playableHoles(course);
  const toggle = (number: number): void =>
    onChange(playable.filter((each) => holes.includes(each) !== (each === number)));
  const hasAll = holes.length === playable.length;
  return (
    <Section
      title="Holes"
      actions={
        <Button disabled={playable.length < 2} onClick={() => onChange(hasAll ? playable.slice(0, 1) : playable)}>
          {hasAll ? 'Just the first' : 'All holes'}
        </Button>
      }
    >
      <div className="row wrap">
        {holesOf(course).map(({ number, hole }) => (
          <Button
            key={number}
            aria-label={`Hole ${number}`}
            aria-pressed={holes.includes(number)}
            disabled={!isPlayable(hole)}
            onClick={() => toggle(number)}
          >
            {number}
          </Button>
        ))}
      </div>
    </Section>
  );
}
