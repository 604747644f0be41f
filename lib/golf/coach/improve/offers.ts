import type { Proposal } from './search';

/** A designer is offered this many proposals. */
export const OFFERS = 3;

const wordsOf = ({ changes }: Proposal): string => String(changes.map(({ what }) => what).sort());

const areAlike = (a: Proposal, b: Proposal): boolean => a.lead === b.lead || wordsOf(a) === wordsOf(b);

/**
 * Picks different proposals, in the order of finding. An offer is never taken back, as a designer may be about to take
 * it. So one that misses the goal waits for the search to be over.
 */
export function offersAmong(found: readonly Proposal[], isOver: boolean): Proposal[] {
  const good = found.filter(({ lack }) => lack === null);
  const rest = isOver ? found.toSorted((a, b) => b.gain - a.gain) : [];
  const offers: Proposal[] = [];
  for (const proposal of [...good, ...rest])
    if (offers.length < OFFERS && !offers.some((offer) => areAlike(offer, proposal))) offers.push(proposal);
  return offers;
}
