import { range } from 'es-toolkit';
import type { CSSProperties, ReactNode } from 'react';
import { seatColor } from '@/lib/core/drawing/player-colors';
import styles from './ending.module.css';

const PIECES = 28;

/** The golden angle scatters the pieces evenly, with no pattern that the eye would find. */
const scattered = (index: number, turns: number): number => ((index * turns * 137.5) % 360) / 360;

export const Confetti = (): ReactNode => (
  <div className={styles.confetti} aria-hidden>
    {range(PIECES).map((index) => (
      <i
        key={index}
        style={
          {
            left: `${100 * scattered(index, 1)}%`,
            background: seatColor(index % 6),
            '--late': `${0.6 * scattered(index, 7)}s`,
          } as CSSProperties
        }
      />
    ))}
  </div>
);

/** Cheers over the picture for a moment, and never takes a tap. The panel says the same in words that stay. */
export const Moment = ({ title, who }: { title: string; who: string }): ReactNode => (
  <div className={styles.moment} data-testid="moment" aria-hidden>
    <Confetti />
    <p>
      <strong>{title}</strong>
      {who}
    </p>
  </div>
);
