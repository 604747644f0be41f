/** A pack or an event can use the user's own designs and the bundled ones. */
import { useCallback, useMemo } from 'react';
import { useLoaded } from '@/app/_ui/use-loaded';
import { briefOfDesign, type DesignBrief } from '@/lib/work/brief';
import type { Design } from '@/lib/work/sports';
import { isDesign } from '@/lib/work/work';
import { loadAllBundled } from './load-bundled';
import { useOwnWork } from './use-own-work';
import { useStoredWork } from './use-stored-work';

export interface Designs {
  /** This lists all designs, with the user's own first. It grows while those are being read. */
  readonly choices: readonly (DesignBrief & { readonly id: string })[];
  /** This gives null for a design that is gone, and undefined for one that is still loading. */
  readonly designOf: (id: string) => Design | null | undefined;
}

/** Offers all designs, but loads only those of the user's own that have these ids. Returns null at first. */
export function useDesigns(ids: readonly string[]): Designs | null {
  const [listed, bundled] = [useOwnWork(), useLoaded(loadAllBundled)];
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of the ids themselves counts.
  const { byId, isStale } = useStoredWork(useCallback(({ id }) => ids.includes(id), [ids.join()]));
  const bundledChoices = useMemo(() => bundled?.map(({ id, design }) => ({ id, ...briefOfDesign(design) })), [bundled]);
  if (!listed || !bundled || !bundledChoices) return null;
  const ownChoices = listed.items.flatMap(({ id, brief, deletedAt }) =>
    brief.ok && brief.value.type === 'design' && !deletedAt ? { id, ...brief.value } : [],
  );
  const designOf: Designs['designOf'] = (id) => {
    const work = bundled.find((each) => each.id === id)?.design ?? byId.get(id);
    if (work) return isDesign(work) ? work : null;
    return isStale ? undefined : null;
  };
  return { choices: [...ownChoices, ...bundledChoices], designOf };
}
