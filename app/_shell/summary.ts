import { count, formatNumber } from '@/lib/core/words';
import { areasOf } from '@/lib/darts/board/board';
import { spanOf } from '@/lib/darts/board/extent';
import type { Work } from '@/lib/design/work';
import { holesOf, totalPar } from '@/lib/golf/course/course';
import { countedCards, heldEntrants } from '@/lib/golf/events/counted';
import { hasFinished } from '@/lib/golf/events/event';
import { hasScores } from '@/lib/golf/events/tour';

export function summaryOf(work: Work): string {
  switch (work.kind) {
    case 'course':
      return `${count(holesOf(work).length, 'hole')} · par ${totalPar(work)}`;
    case 'board':
      return `${count(areasOf(work).length, 'area')} · ${formatNumber(Math.round(spanOf(work)))}\u00a0mm`;
    case 'pack':
      return `Pack of ${count(work.members.length, 'design')}`;
    case 'tour':
      return `Tour · ${work.events.filter(hasScores).length} of ${work.events.length} played`;
    case 'event': {
      const rounds = countedCards(work).filter(({ card }) => hasFinished(work, card));
      const held = heldEntrants(work).length;
      return `${work.isPlaytest ? 'Playtest' : 'Event'} · ${count(rounds.length, 'round')}${held > 0 ? ` · ${held} to decide` : ''}`;
    }
  }
}

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
