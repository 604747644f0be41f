import { holesOf, totalPar } from '@/lib/course/course';
import type { Design } from '@/lib/design/design';
import { count } from '@/lib/file/words';

export const summaryOf = (design: Design): string =>
  `${count(holesOf(design).length, 'hole')} · par ${totalPar(design)}`;

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
