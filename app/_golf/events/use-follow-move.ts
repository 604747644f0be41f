import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import type { EventOrTour } from '@/lib/golf/events/tour';
import type { EventPlace } from './routes';
import { findEventId } from './stored-events';

/** Follows an event that has moved to a tour, even after Back. An edit at its old place would make a second copy. */
export function useFollowMove(
  workspace: Workspace<EventOrTour>,
  key: string | undefined,
  pathTo: (place: EventPlace) => string,
): void {
  const router = useRouter();
  const isDeleted = useStore(workspace.store, ({ status }) => status === 'deleted');
  const follow = useEffectEvent((place: EventPlace) => router.replace(pathTo(place)));
  useEffect(() => {
    if (isDeleted && key) void findEventId(key).then((id) => id && follow({ id, key }));
  }, [isDeleted, key]);
}
