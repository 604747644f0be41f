import type { ReactNode } from 'react';
import { choicesOf } from '@/app/_ui/choices';
import { Findings } from '@/app/_ui/Findings';
import { type Choice, Select } from '@/app/_ui/fields';
import { Figures, MaybeStale } from '@/app/_ui/figures';
import { Alert } from '@/app/_ui/status';
import { Section } from '@/app/_ui/WorkScreen';
import { summarizeCourse } from '@/lib/golf/analysis/course-summary';
import { holesOf, isPlayable, totalPar, whatHoleLacks } from '@/lib/golf/course/course';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { useCourse, useEditor } from '../context';
import { HoleSection } from './HoleSection';
import { useAnalyst, useHoleAtHand } from './use-analyst';

function CourseReport(): ReactNode {
  const editor = useEditor();
  const analyst = useAnalyst();
  const course = useCourse();
  const holes = holesOf(course);
  const results = holes
    .filter(({ hole }) => isPlayable(hole))
    .map((each) => ({ each, analysis: analyst.known('analysis', each) }));
  const figures = results.flatMap(({ each, analysis }) =>
    analysis
      ? {
          number: each.number,
          par: each.hole.par,
          suggestedPar: analysis.value.suggestedPar,
          expected: analysis.value.expected,
          casual: analysis.value.casual,
        }
      : [],
  );
  const summary = summarizeCourse(figures);
  // A total over some of the holes would pass for that of the course.
  const total = (figure: string): string => (figures.length > 0 && figures.length === results.length ? figure : '–');
  const rangeFindings = course.sheets.flatMap((sheet, sheetIndex) =>
    (sheet.range
      ? (analyst.known('range', { sheet, sheetIndex, holeIndex: 0, rules: course.rules })?.value ?? [])
      : []
    ).map((finding) => ({
      ...finding,
      sheetIndex,
    })),
  );
  return (
    <MaybeStale isStale={results.some(({ analysis }) => analysis?.isStale ?? true)}>
      <Figures
        items={[
          ['Par', totalPar(course)],
          ['Best', total(summary.expected.toFixed(1))],
          ['Casual', total(summary.casual.toFixed(1))],
          ['Per player', total(`${summary.minutesPerPlayer} min`)],
        ]}
      />
      <table>
        <thead>
          <tr>
            <th>Hardest first</th>
            <th>Par</th>
            <th>Best</th>
            <th>Casual</th>
          </tr>
        </thead>
        <tbody>
          {summary.hardestFirst
            .flatMap((number) => figures.filter((each) => each.number === number))
            .map(({ number, par, expected, casual }) => (
              <tr key={number}>
                <td>Hole {number}</td>
                <td>{par}</td>
                <td>{expected.toFixed(2)}</td>
                <td>{casual.toFixed(1)}</td>
              </tr>
            ))}
          {holes
            .filter(({ hole }) => !isPlayable(hole))
            .map(({ number, hole }) => (
              <tr key={number}>
                <td>Hole {number}</td>
                <td colSpan={3} className="muted">
                  needs {whatHoleLacks(hole)}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {rangeFindings.length > 0 && (
        <Findings
          items={rangeFindings}
          none=""
          onPick={({ sheetIndex, hexes }) => {
            editor.showSheet(sheetIndex);
            editor.pointAt(hexes);
          }}
        />
      )}
    </MaybeStale>
  );
}

export function ReportPanel(): ReactNode {
  const editor = useEditor();
  const analyst = useAnalyst();
  const holes = holesOf(useCourse());
  const atHand = useHoleAtHand();
  const { difficulty, failure } = analyst.store.getState();
  const choices: Choice<number>[] = [
    ...(atHand ? [] : [[0, 'Choose a hole'] as const]),
    ...holes.map(
      ({ number, hole }): Choice<number> => [number, hole.name ? `Hole ${number} · ${hole.name}` : `Hole ${number}`],
    ),
  ];
  const choose = (number: number): void => {
    editor.showSheet(holes[number - 1].sheetIndex);
    editor.set({ owner: holes[number - 1].holeIndex });
  };
  const lacking = atHand && whatHoleLacks(atHand.hole);
  return (
    <>
      <div className="pair">
        <Select label="Hole" hideLabel value={atHand?.number ?? 0} choices={choices} onChange={choose} />
        <Select
          label="Difficulty"
          hideLabel
          value={difficulty}
          choices={choicesOf(DIFFICULTIES)}
          onChange={(chosen) => analyst.store.setState({ difficulty: chosen })}
        />
      </div>
      {failure && <Alert>{failure}</Alert>}
      {lacking && (
        <p className="warning">
          Hole {atHand.number} needs {lacking} before it can be solved.
        </p>
      )}
      {atHand && !lacking && <HoleSection hole={atHand} />}
      <Section title="The whole course">
        <CourseReport />
      </Section>
    </>
  );
}
