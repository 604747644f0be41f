import { count, formatNumber } from '@/lib/core/words';
import { radiusOf } from '@/lib/darts/board/board';
import type { Design } from '@/lib/design/design';
import { holesOf, totalPar } from '@/lib/golf/course/course';

export const summaryOf = (design: Design): string =>
  design.kind === 'course'
    ? `${count(holesOf(design).length, 'hole')} · par ${totalPar(design)}`
    : `${count(design.rings.length, 'ring')} · ${formatNumber(2 * radiusOf(design))} mm`;

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
