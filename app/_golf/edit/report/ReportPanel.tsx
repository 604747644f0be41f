import type { ReactNode } from 'react';
import { choicesOf } from '@/app/_ui/choices';
import { type Choice, Select } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { Alert } from '@/app/_ui/status';
import { whatHoleLacks } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { useCourse, useEditor, useEditorField } from '../context';
import { CourseReport } from './CourseReport';
import { HoleSection } from './HoleSection';
import { Playtests } from './Playtests';
import { useAnalysisCache, useCurrentHole } from './use-analysis-cache';

export function ReportPanel(): ReactNode {
  const editor = useEditor();
  const cache = useAnalysisCache();
  const holes = holesOf(useCourse());
  const current = useCurrentHole();
  const { failure } = cache.store.getState();
  const choices: Choice<number>[] = [
    ...(current ? [] : [[0, 'Choose a hole'] as const]),
    ...holes.map(
      ({ number, hole }): Choice<number> => [number, hole.name ? `Hole ${number} · ${hole.name}` : `Hole ${number}`],
    ),
  ];
  const choose = (number: number): void => editor.showHole(holes[number - 1]);
  const lacking = current && whatHoleLacks(current.hole);
  return (
    <>
      <div className="pair">
        <Select label="Hole" hideLabel value={current?.number ?? 0} choices={choices} onChange={choose} />
        <Select label="Difficulty" hideLabel choices={choicesOf(DIFFICULTIES)} {...useEditorField('difficulty')} />
      </div>
      {failure && <Alert>{failure}</Alert>}
      {lacking && (
        <p className="warning">
          Hole {current.number} needs {lacking} before it can be solved.
        </p>
      )}
      <Playtests />
      {current && !lacking && <HoleSection hole={current} />}
      <Section title="The whole course">
        <CourseReport />
      </Section>
    </>
  );
}
