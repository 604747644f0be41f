import type { ReactNode } from 'react';
import { Findings } from '@/app/_ui/Findings';
import { Figures, MaybeStale, TableHead } from '@/app/_ui/figures';
import { summarizeCourse } from '@/lib/golf/analysis/course-summary';
import { CHARACTER_NAMES, characterOf, courseFindingsOf, questionOf } from '@/lib/golf/coach/verdict';
import { isPlayable, whatHoleLacks } from '@/lib/golf/course/course';
import { holesOf, totalPar } from '@/lib/golf/course/holes-of-course';
import { useCourse, useEditor } from '../context';
import { rangeOn } from './questions';
import { useAnalysisCache } from './use-analysis-cache';

export function CourseReport(): ReactNode {
  const editor = useEditor();
  const cache = useAnalysisCache();
  const course = useCourse();
  const holes = holesOf(course);
  const results = holes
    .filter(({ hole }) => isPlayable(hole))
    .map((each) => ({ each, analysis: cache.known('analysis', each), coached: cache.known('coaching', each) }));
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
    (sheet.range ? (cache.known('range', rangeOn(course, sheetIndex))?.value ?? []) : []).map((finding) => ({
      ...finding,
      sheetIndex,
    })),
  );
  const judged = results.flatMap(({ each: { number, hole }, coached }) =>
    coached ? { number, question: questionOf(hole, coached.value), character: characterOf(coached.value) } : [],
  );
  const alike = judged.length === results.length ? courseFindingsOf(judged) : [];
  const verdictOn = (number: number): string | undefined =>
    judged.flatMap((each) => (each.number === number ? CHARACTER_NAMES[each.character] : []))[0];
  return (
    <MaybeStale
      isStale={results.some(({ analysis, coached }) => (analysis?.isStale ?? true) || (coached?.isStale ?? true))}
    >
      <Figures
        items={[
          ['Par', totalPar(course)],
          ['Best play', total(summary.expected.toFixed(1))],
          ['Casual', total(summary.casual.toFixed(1))],
          ['Per player', total(`${summary.minutesPerPlayer} min`)],
        ]}
      />
      {alike.length > 0 && <Findings items={alike} none="" />}
      <table>
        <TableHead columns={['Hardest first', 'Par', 'Best play', 'Casual']} />
        <tbody>
          {summary.hardestFirst
            .flatMap((number) => figures.filter((each) => each.number === number))
            .map(({ number, par, expected, casual }) => (
              <tr key={number}>
                <td>
                  Hole {number} <small className="muted">{verdictOn(number)}</small>
                </td>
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
