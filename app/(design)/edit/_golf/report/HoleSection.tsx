import { type ReactNode, useMemo } from 'react';
import { Button } from '@/app/_ui/Button';
import { Findings } from '@/app/_ui/Findings';
import { BarChart, Figures, MaybeStale } from '@/app/_ui/figures';
import type { Bar } from '@/lib/core/drawing/charts';
import { DIRECTION_NAMES, hexName } from '@/lib/core/hex/names';
import { mean } from '@/lib/core/numbers';
import { listAnd } from '@/lib/core/words';
import { findingsOf } from '@/lib/golf/analysis/findings';
import type { HoleAnalysis } from '@/lib/golf/analysis/hole-analysis';
import { type CourseHole, isPlayable } from '@/lib/golf/course/course';
import { scoreBars } from '@/lib/golf/drawing/overlays';
import { setPar } from '@/lib/golf/edit/holes';
import { hasWind } from '@/lib/golf/rules/wind';
import { useEditor } from '../context';
import { OverlayControls } from './Overlay';
import { useAnalyst } from './use-analyst';

const barsOf = (scores: readonly number[], labels: readonly (string | number)[]): Bar[] =>
  scores.map((value, index) => ({ label: String(labels[index]), value, text: value.toFixed(2) }));

function ApplyPar({ hole, analysis }: { hole: CourseHole; analysis: HoleAnalysis }): ReactNode {
  const { workspace } = useEditor();
  const par = analysis.suggestedPar;
  if (par === hole.hole.par) return null;
  return (
    <Button onClick={() => workspace.edit('Change the par', (course) => setPar(course, hole, par))}>
      Make it par {par}
    </Button>
  );
}

/** One line for the hole's card. */
export function ParAtAGlance({ hole }: { hole: CourseHole }): ReactNode {
  const analyst = useAnalyst();
  const known = isPlayable(hole.hole) && analyst.known('analysis', hole);
  if (!known) return null;
  return (
    <MaybeStale isStale={known.isStale}>
      <div className="row">
        <span className="grow muted">
          Best play averages {known.value.expected.toFixed(2)} at {analyst.store.getState().difficulty} difficulty
        </span>
        {!known.isStale && <ApplyPar hole={hole} analysis={known.value} />}
      </div>
    </MaybeStale>
  );
}

function Tees({ analysis: { tees, byWind, rules } }: { analysis: HoleAnalysis }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Tee</th>
          <th>Mean score</th>
          {hasWind(rules) && <th>Best in winds to</th>}
        </tr>
      </thead>
      <tbody>
        {tees.map((tee) => (
          <tr key={tee.hex}>
            <td>{hexName(tee.hex)}</td>
            <td>{mean(tee.byWind).toFixed(2)}</td>
            {hasWind(rules) && (
              <td>{listAnd(DIRECTION_NAMES.filter((_, wind) => tee.byWind[wind] === byWind[wind])) || 'none'}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function HoleSection({ hole }: { hole: CourseHole }): ReactNode {
  const editor = useEditor();
  const analyst = useAnalyst();
  const [known, focus] = [analyst.known('analysis', hole), analyst.known('focus', hole)];
  const [analysis, solved] = [known?.value, known?.sheet];
  const {
    number,
    sheetIndex,
    holeIndex,
    hole: { par },
  } = hole;
  const findings = useMemo(
    () =>
      analysis && solved
        ? findingsOf(
            { number, sheetIndex, holeIndex, sheet: solved, hole: { ...solved.holes[holeIndex], par } },
            analysis,
          )
        : [],
    [analysis, solved, number, sheetIndex, holeIndex, par],
  );
  if (!known || !analysis) return <p className="muted">Solving the hole…</p>;
  return (
    <MaybeStale isStale={known.isStale}>
      <Figures
        items={[
          [
            'Best play',
            <span key="best" data-testid="expected">
              {analysis.expected.toFixed(2)}
            </span>,
          ],
          ['Casual play', analysis.casual.toFixed(1)],
          ['Suggested par', analysis.suggestedPar],
        ]}
      />
      {!known.isStale && <ApplyPar hole={hole} analysis={analysis} />}
      <Findings
        items={findings}
        none="The dice have no complaint about this hole."
        onPick={({ hexes }) => editor.pointAt(hexes)}
      />
      <OverlayControls />
      <BarChart
        title={`Scores with the best play (a pick-up is ${analysis.rules.pickUpScore})`}
        bars={scoreBars(analysis, par)}
      />
      {hasWind(analysis.rules) && (
        <BarChart title="Mean score, by where the wind blows to" bars={barsOf(analysis.byWind, DIRECTION_NAMES)} />
      )}
      <Tees analysis={analysis} />
      <MaybeStale isStale={!known.isStale && (focus?.isStale ?? true)}>
        {focus && focus.value.length > 1 && (
          <BarChart title="Mean score, by focus points to spend" bars={barsOf(focus.value, [...focus.value.keys()])} />
        )}
      </MaybeStale>
    </MaybeStale>
  );
}
