import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { analysisWorker } from '@/app/_workers/analysis';
import { type CourseHole, holesOf } from '@/lib/course/course';
import type { OverlayName } from '@/lib/drawing/analysis';
import type { Direction } from '@/lib/hex/hex';
import { perWorkspace } from '../../../workspace-context';
import { useCourse, useEditor, useSetting } from '../context';
import { Analyst } from './analyst';

const worker = analysisWorker();
const analystOf = perWorkspace(() => new Analyst(worker));

export const overlayChoice = createStore<{ readonly name: OverlayName | null; readonly wind: Direction | null }>(
  () => ({ name: null, wind: null }),
);

/** Renders the caller again whenever a result arrives. */
export function useAnalyst(): Analyst {
  const analyst = analystOf(useEditor().workspace);
  useStore(analyst.store);
  return analyst;
}

export function useHoleAtHand(): CourseHole | undefined {
  const [sheetIndex, owner] = [useSetting('sheetIndex'), useSetting('owner')];
  return holesOf(useCourse()).find((hole) => hole.sheetIndex === sheetIndex && hole.holeIndex === owner);
}

/** Keeps the analyst at work for as long as the editor is open. */
export function useLiveAnalysis(): void {
  const analyst = analystOf(useEditor().workspace);
  const [course, sheetIndex, owner, panel] = [
    useCourse(),
    useSetting('sheetIndex'),
    useSetting('owner'),
    useSetting('panel'),
  ];
  const difficulty = useStore(analyst.store, (state) => state.difficulty);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another difficulty outdates every result.
  useEffect(
    () => analyst.follow(course, sheetIndex, owner === 'range' ? null : owner, panel === 'report'),
    [analyst, course, sheetIndex, owner, panel, difficulty],
  );
  useEffect(() => () => analyst.stop(), [analyst]);
}
