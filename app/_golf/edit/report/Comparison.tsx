import { Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Measures } from '@/lib/golf/coach/coaching';
import { type ComparedFigure, changesBetween } from '@/lib/golf/coach/comparison';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import styles from './report.module.css';
import { useAnalysisCache, useVersions } from './use-analysis-cache';
import { playsAlike } from './versions';

interface ComparedFiguresProps {
  figures: readonly ComparedFigure[];
  heads: readonly [before: string, after: string];
}

export const ComparedFigures = ({ figures, heads }: ComparedFiguresProps): ReactNode => (
  <table className={styles.figures}>
    <thead>
      <tr>
        <td />
        <th>{heads[0]}</th>
        <th>{heads[1]}</th>
        <th>Change</th>
      </tr>
    </thead>
    <tbody>
      {figures.map(({ name, before, after, change }) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td>{before}</td>
          <td>{after}</td>
          <td>
            <strong>{change}</strong>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

function Changes({ before, now, isPinned }: { before: Measures; now: Measures; isPinned: boolean }): ReactNode {
  const figures = changesBetween(before, now);
  if (figures.length > 0) return <ComparedFigures figures={figures} heads={[isPinned ? 'Pinned' : 'Before', 'Now']} />;
  return (
    <p className="muted">
      {isPinned ? 'It plays as the pinned version does.' : 'The last edit made no difference to this hole.'}
    </p>
  );
}

/** Shows what the last edit changed, or all edits since the designer pinned a version. */
export function Comparison({ hole }: { hole: CourseHole }): ReactNode {
  const [cache, versions] = [useAnalysisCache(), useVersions()];
  const baseline = versions.baselineOf(hole);
  const isPinned = versions.isPinned(hole);
  const [before, now] = [baseline && cache.known('baseline', baseline), cache.known('coaching', hole)];
  const hint = isPinned
    ? 'Pinned. Edits are now compared with this version.'
    : 'Edit the hole to see here what that changes.';
  return (
    <Section
      title="Before and after"
      actions={
        <Button
          look="quiet"
          icon={isPinned ? PinOff : Pin}
          onClick={() => versions.pin(hole.number, isPinned ? null : hole)}
        >
          {isPinned ? 'Unpin' : 'Pin this version'}
        </Button>
      }
    >
      {!baseline || playsAlike(baseline, hole) ? (
        <p className="muted">{hint}</p>
      ) : before && now && !before.isStale && !now.isStale ? (
        <Changes before={before.value} now={now.value} isPinned={isPinned} />
      ) : (
        <p className="muted">Comparing…</p>
      )}
    </Section>
  );
}
