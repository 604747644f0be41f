import { useEffect, useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import { findCopy } from '@/app/_store/own-copies';
import { watchTabs } from '@/app/_store/tabs';
import { cached } from '@/lib/core/cache';
import { isPlayable } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type TestedVersion, testedVersions } from '@/lib/golf/events/playtests';
import { isCareer } from '@/lib/golf/events/tour';
import { listEvents } from '../../events/stored-events';
import { useCourse, useEditor } from '../context';

/** Finds the events that were made from a design, or from the bundled one that it is a copy of. A career is no test. */
async function eventsFrom(id: string): Promise<GolfEvent[]> {
  const events = (await listEvents())
    .filter(({ isDeleted, work }) => !isDeleted && !isCareer(work))
    .map(({ event }) => event);
  const copies = await Promise.all(events.map(({ source }) => findCopy(source)));
  const own = events.filter(({ source }, index) => source === id || copies[index] === id);
  return own.filter((event) => own.find(({ key }) => key === event.key) === event);
}

const storeOf = cached(() => createStore<readonly GolfEvent[]>(() => []));

const useTestedEvents = (): readonly GolfEvent[] => useStore(storeOf(useEditor().workspace));

/** Keeps the playtests up to date while the caller is on screen, as results come in through other tabs. */
export function useWatchedEvents(): readonly GolfEvent[] {
  const { workspace } = useEditor();
  useEffect(() => {
    const load = (): void => void eventsFrom(workspace.id).then((events) => storeOf(workspace).setState(events, true));
    load();
    return watchTabs('library', (changed) => changed !== workspace.id && load());
  }, [workspace]);
  return useTestedEvents();
}

export function useTestedVersions(hole: CourseHole | undefined): TestedVersion[] {
  const [events, course] = [useTestedEvents(), useCourse()];
  const number = hole && isPlayable(hole.hole) ? hole.number : null;
  return useMemo(() => (number === null ? [] : testedVersions(events, course, number)), [events, course, number]);
}
