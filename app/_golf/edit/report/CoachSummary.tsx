import { WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { adviceFor } from '@/lib/golf/coach/advice';
import type { Coaching } from '@/lib/golf/coach/coaching';
import { CHARACTER_NAMES, characterOf, verdictOf } from '@/lib/golf/coach/verdict';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import type { Known } from './analysis-cache';
import { ImproveDialog } from './ImproveDialog';
import styles from './report.module.css';

export function CoachSummary({ hole, coached }: { hole: CourseHole; coached: Known<Coaching> }): ReactNode {
  const coaching = coached.value;
  const [isImproving, setImproving] = useState(false);
  const character = characterOf(coaching);
  const advice = adviceFor(hole, coaching);
  return (
    <section className={`stack ${styles.verdict}`} aria-label="Verdict" data-dull={character === 'dull'}>
      <h3>{CHARACTER_NAMES[character]}</h3>
      <p>{verdictOf(coaching)}</p>
      <p>
        <strong>Try this:</strong> {advice.text}
      </p>
      <Button look="primary" icon={WandSparkles} onClick={() => setImproving(true)}>
        Improve this hole…
      </Button>
      {isImproving && (
        <ImproveDialog
          hole={hole}
          now={coached.isStale ? null : coaching}
          firstGoal={advice.goal}
          onClose={() => setImproving(false)}
        />
      )}
    </section>
  );
}
