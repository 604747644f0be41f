import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { analysisWorker } from '@/app/_golf/analysis-worker';
import type { Direction } from '@/lib/core/hex/hex';
import { type CourseHole, holesOf } from '@/lib/golf/course/course';
import type { OverlayName } from '@/lib/golf/drawing/overlays';
import { perWorkspace } from '../../../_frame/workspace-context';
import { useCourse, useEditor, useSetting } from '../context';
import type { Settings } from '../settings';
import { Analyst, type Scope } from './analyst';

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

const SCOPES: Record<Settings['panel'], Scope> = { holes: 'hole', report: 'report', rules: 'pars', course: 'hole' };

/** Strokes that follow each other faster than this are analyzed together. */
const BETWEEN_STROKES_MS = 150;

/** Keeps the analyst at work for as long as the editor is open. It rests during a stroke, which would outdate its result. */
export function useLiveAnalysis(): void {
  const { workspace } = useEditor();
  const analyst = analystOf(workspace);
  const [sheetIndex, owner, panel] = [useSetting('sheetIndex'), useSetting('owner'), useSetting('panel')];
  const difficulty = useStore(analyst.store, (state) => state.difficulty);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another difficulty outdates every result.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (): void =>
      analyst.follow(workspace.design, sheetIndex, owner === 'range' ? null : owner, SCOPES[panel]);
    const unsubscribe = workspace.store.subscribe(({ draft, history }, before) => {
      if (history === before.history && (draft === null) === (before.draft === null)) return;
      clearTimeout(timer);
      if (draft) analyst.rest();
      else timer = setTimeout(follow, BETWEEN_STROKES_MS);
    });
    if (!workspace.store.getState().draft) follow();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [analyst, workspace, sheetIndex, owner, panel, difficulty]);
  useEffect(() => () => analyst.stop(), [analyst]);
}
