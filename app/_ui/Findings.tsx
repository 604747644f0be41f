import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '@/lib/core/finding';
import { CommandButton } from './Button';
import type { Command } from './commands';
import styles from './findings.module.css';

const Mend = ({ command }: { command?: Command | null }): ReactNode =>
  command && <CommandButton command={command} withText className={styles.mend} />;

/** Lists problems or findings. With `onPick`, each is a button that shows its place. */
export function Findings<T extends Pick<Finding, 'message'> & Partial<Finding>>({
  items,
  none,
  onPick,
  mendOf,
}: {
  items: readonly T[];
  none: string;
  onPick?: (item: T) => void;
  /** Gives the command that mends an item, if there is one. */
  mendOf?: (item: T) => Command | null;
}): ReactNode {
  if (items.length === 0) {
    return (
      <p className="row muted">
        <CircleCheck size={16} aria-hidden /> {none}
      </p>
    );
  }
  const Row = onPick ? 'button' : 'div';
  return (
    <ul className={styles.list}>
      {[...new Map(items.map((item) => [item.message, item])).values()].map((item) => (
        <li key={item.message}>
          <Row className={styles.finding} data-minor={item.serious === false} onClick={() => onPick?.(item)}>
            {item.serious === false ? <Info size={16} aria-hidden /> : <TriangleAlert size={16} aria-hidden />}
            {item.message}
          </Row>
          <Mend command={mendOf?.(item)} />
        </li>
      ))}
    </ul>
  );
}
