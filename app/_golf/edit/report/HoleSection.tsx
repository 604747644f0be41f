import { type ReactNode, useMemo } from 'react';
import { Findings } from '@/app/_ui/Findings';
import { BarChart, Figures, MaybeStale, TableHead } from '@/app/_ui/figures';
import { Working } from '@/app/_ui/status';
import type { ChartBar } from '@/lib/core/drawing/charts';
import { DIRECTION_NAMES, hexName } from '@/lib/core/hex/names';
import { mean } from '@/lib/core/numbers';
import { listAnd } from '@/lib/core/words';
import { findingsOf, type GolfFinding } from '@/lib/golf/analysis/findings';
import type { HoleAnalysis } from '@/lib/golf/analysis/hole-analysis';
import type { Coaching } from '@/lib/golf/coach/coaching';
import { coachFindingsOf, signed } from '@/lib/golf/coach/verdict';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { scoreBars } from '@/lib/golf/drawing/overlays';
import { hasWind } from '@/lib/golf/rules/wind';
import { useEditor } from '../context';
import type { Known } from './analysis-cache';
import { CoachSummary } from './CoachSummary';
import { Comparison } from './Comparison';
import { OverlayControls } from './Overlay';
import { ApplyPar } from './ParAtAGlance';
import { Strategy } from './Strategy';
import { useAnalysisCache } from './use-analysis-cache';

const barsOf = (scores: readonly number[], labels: readonly (string | number)[]): ChartBar[] =>
  scores.map((value, index) => ({ label: String(labels[index]), value, text: value.toFixed(2) }));

function Tees({ analysis: { tees, byWind, rules } }: { analysis: HoleAnalysis }): ReactNode {
  return (
    <table>
      <TableHead columns={['Tee', 'Mean score', hasWind(rules) && 'Best in winds to']} />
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

/** The findings are about the sheet that was solved, but use the present par. */
function useFindings({ number, holeIndex, hole }: CourseHole, known: Known<HoleAnalysis>): GolfFinding[] {
  const { value, sheet } = known;
  const { par } = hole;
  return useMemo(
    () => findingsOf({ number, holeIndex, sheet, hole: { ...sheet.holes[holeIndex], par } }, value),
    [value, sheet, number, holeIndex, par],
  );
}

export function HoleSection({ hole }: { hole: CourseHole }): ReactNode {
  const cache = useAnalysisCache();
  const [known, coached] = [cache.known('analysis', hole), cache.known('coaching', hole)];
  if (!known || !coached) return <Working text="Solving the hole…" />;
  return <SolvedHole hole={hole} known={known} coached={coached} />;
}

interface SolvedHoleProps {
  hole: CourseHole;
  known: Known<HoleAnalysis>;
  coached: Known<Coaching>;
}

function SolvedHole({ hole, known, coached }: SolvedHoleProps): ReactNode {
  const editor = useEditor();
  const focus = useAnalysisCache().known('focus', hole);
  const [analysis, coaching, { par }] = [known.value, coached.value, hole.hole];
  // The verdict says that it is dull.
  const coachFindings = [...coachFindingsOf(hole.hole, coaching)].filter(({ code }) => code !== 'dull');
  const findings = [...useFindings(hole, known), ...coachFindings];
  const isStale = known.isStale || coached.isStale;
  return (
    <MaybeStale isStale={isStale}>
      <CoachSummary hole={hole} coached={coached} />
      <Figures
        items={[
          [
            'Best play',
            <span key="best" data-testid="expected">
              {analysis.expected.toFixed(2)}
            </span>,
          ],
          ['Casual', analysis.casual.toFixed(1)],
          ['Hazards', signed(coaching.hazardCost)],
          ['Suggested par', analysis.suggestedPar],
        ]}
      />
      {findings.length > 0 && <Findings items={findings} none="" onPick={({ hexes }) => editor.pointAt(hexes)} />}
      {!known.isStale && <ApplyPar hole={hole} analysis={analysis} />}
      <OverlayControls />
      <Comparison hole={hole} />
      <Strategy coaching={coaching} par={par} />
      <BarChart
        title={`Scores with the best play (a pick-up is ${analysis.rules.pickUpScore})`}
        bars={scoreBars(analysis, par)}
      />
      {hasWind(analysis.rules) && (
        <BarChart title="Mean score, by where the wind blows to" bars={barsOf(analysis.byWind, DIRECTION_NAMES)} />
      )}
      <Tees analysis={analysis} />
      <MaybeStale isStale={!isStale && (focus?.isStale ?? true)}>
        {focus && focus.value.length > 1 && (
          <BarChart title="Mean score, by focus points to spend" bars={barsOf(focus.value, [...focus.value.keys()])} />
        )}
      </MaybeStale>
    </MaybeStale>
  );
}
