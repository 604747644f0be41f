import { count, formatNumber } from '@/lib/core/words';
import { areasOf } from '@/lib/darts/board/board';
import { spanOf } from '@/lib/darts/board/extent';
import type { Design } from '@/lib/design/design';
import { holesOf, totalPar } from '@/lib/golf/course/course';

export const summaryOf = (design: Design): string =>
  design.kind === 'course'
    ? `${count(holesOf(design).length, 'hole')} · par ${totalPar(design)}`
    : `${count(areasOf(design).length, 'area')} · ${formatNumber(Math.round(spanOf(design)))}\u00a0mm`;

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
