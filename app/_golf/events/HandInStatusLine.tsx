import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './events.module.css';
import type { HandInStatus } from './hand-in-status';

export const HandInStatusLine = ({ status: { isGood, message } }: { status: HandInStatus }): ReactNode => (
  <div className={`row ${styles.status}`} data-good={isGood} data-testid="verdict-line">
    {isGood ? <CircleCheck size={18} aria-hidden /> : <TriangleAlert size={18} aria-hidden />}
    <span className="grow">{message}</span>
  </div>
);
