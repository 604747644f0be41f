import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './play.module.css';

const SEAT_COLORS = ['#d0342c', '#1558c0', '#8e3fb8', '#d9730d', '#0b7f86', '#c2257e', '#5b4a1e', '#30363d'];

export const seatColor = (seat: number): string => SEAT_COLORS[seat % SEAT_COLORS.length];

export function SeatDot({ seat, isBot }: { seat: number; isBot?: boolean }): ReactNode {
  return (
    <span
      className={styles.dot}
      style={{ background: seatColor(seat) }}
      data-bot={isBot}
      title={isBot ? 'A bot' : undefined}
    >
      {isBot && <Bot size={13} role="img" aria-label="Bot" />}
    </span>
  );
}
