import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Direction } from '@/lib/core/hex/hex';

export const WindArrow = ({ wind, size }: { wind: Direction; size: number }): ReactNode => (
  <ArrowUp size={size} style={{ rotate: `${wind * 60}deg`, color: 'var(--accent)' }} aria-hidden />
);
