import { useMemo } from 'react';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { Design } from '@/lib/work/sports';
import { isDesign } from '@/lib/work/work';
import { loadAllBundled } from './bundled';
import { useOwnWork } from './use-own-work';

/** Maps ids to the designs that a pack or an event can use. The user's own come before the bundled ones. */
export type DesignsById = ReadonlyMap<string, Design>;

/** Returns null while the designs are loading. */
export function useAllDesigns(): DesignsById | null {
  const { items, isLoading } = useOwnWork();
  const bundled = useLoaded(loadAllBundled);
  return useMemo(() => {
    if (isLoading || !bundled) return null;
    const own = items.flatMap(({ id, read, deletedAt }) =>
      read.ok && isDesign(read.value) && !deletedAt ? { id, design: read.value } : [],
    );
    return new Map([...own, ...bundled].map(({ id, design }) => [id, design]));
  }, [items, isLoading, bundled]);
}
