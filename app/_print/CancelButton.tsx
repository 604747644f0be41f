import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import styles from './print.module.css';

/** Shows the `share` of the work that is done. At 0, the bar only shows that the work goes on. */
export const CancelButton = ({ share, onClick }: { share: number; onClick: () => void }): ReactNode => (
  <Button onClick={onClick}>
    <progress className={styles.progress} value={share || undefined} aria-hidden />
    Cancel
  </Button>
);
