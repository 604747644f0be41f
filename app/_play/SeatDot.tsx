import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLORED_SEATS, seatColor } from '@/lib/core/drawing/player-colors';
import styles from './play.module.css';

export function SeatDot({ seat, isBot }: { seat: number; isBot?: boolean }): ReactNode {
  const isNumbered = seat >= COLORED_SEATS;
  return (
    <span
      className={styles.dot}
      style={{ background: seatColor(seat) }}
      data-bot={isBot}
      data-numbered={isNumbered}
      title={isBot ? 'A bot' : undefined}
    >
      {isBot ? <Bot size={13} role="img" aria-label="Bot" /> : isNumbered && <span aria-hidden>{seat + 1}</span>}
    </span>
  );
}
