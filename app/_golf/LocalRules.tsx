import type { ReactNode } from 'react';
import type { Course } from '@/lib/golf/course/course';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { describeChanges, ownRules } from '@/lib/golf/rules/local-rules';
import type { Rules } from '@/lib/golf/rules/rulebook';
import styles from './rules.module.css';

/** Lists all that differs from the rulebook. It shows nothing if the rules are the usual ones. */
export function LocalRules({ rules }: { rules: Rules }): ReactNode {
  const lines = [...new Set([...describeChanges(rules), ...ownRules(rules.local)])];
  if (lines.length === 0) return null;
  return (
    <section className={styles.box} aria-label="Local rules">
      <h2>Local rules</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

export const RulesOfCourse = ({ design }: { design: Course }): ReactNode => <LocalRules rules={rulesOf(design)} />;
