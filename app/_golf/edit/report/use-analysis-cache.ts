import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Workspace } from '@/app/_store/workspace';
import { usefulWorkers, WorkerPool } from '@/app/_workers/worker-pool';
import { cached } from '@/lib/core/cache';
import type { Course } from '@/lib/golf/course/course';
import { type CourseHole, findHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { analysisWorker } from '../../analysis-worker';
import { useCourse, useEditor, useEditorState } from '../context';
import type { GolfState } from '../state';
import { AnalysisCache } from './analysis-cache';
import { overlayChoice, topicShown } from './overlay-choice';
import { questionsFor, type Scope } from './questions';
import { Versions } from './versions';

export const pool = new WorkerPool(Array.from({ length: usefulWorkers() }, analysisWorker));
const cacheOf = cached(() => new AnalysisCache(pool));

const versionsOf = cached((workspace: Workspace<Course>) => {
  const versions = new Versions();
  workspace.onChange((before) => versions.follow(before, workspace.work));
  return versions;
});

/** Renders the caller again whenever a result arrives. */
export function useAnalysisCache(): AnalysisCache {
  const cache = cacheOf(useEditor().workspace);
  useStore(cache.store);
  return cache;
}

export function useVersions(): Versions {
  const versions = versionsOf(useEditor().workspace);
  useStore(versions.store);
  return versions;
}

export const useCurrentHole = (): CourseHole | undefined =>
  findHole(holesOf(useCourse()), useEditorState('sheetIndex'), useEditorState('owner'));

const SCOPES: Record<GolfState['panel'], Scope> = {
  holes: 'hole',
  report: 'report',
  rules: 'pars',
  look: 'hole',
  about: 'hole',
};

/** Strokes that follow each other faster than this are analyzed together. */
const BETWEEN_STROKES_MS = 150;

/** Keeps the analysis up to date for as long as the editor is open. It rests during a stroke, which would outdate its result. */
export function useLiveAnalysis(): void {
  const { workspace } = useEditor();
  const [cache, versions] = [cacheOf(workspace), versionsOf(workspace)];
  const [sheetIndex, owner, panel] = [useEditorState('sheetIndex'), useEditorState('owner'), useEditorState('panel')];
  const difficulty = useEditorState('difficulty');
  const shown = useStore(overlayChoice, topicShown);
  useEffect(() => {
    cache.store.setState({ difficulty });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = (): void => {
      const current = findHole(holesOf(workspace.work), sheetIndex, owner);
      const baseline = current && versions.baselineOf(current);
      cache.ask(questionsFor(workspace.work, { scope: SCOPES[panel], current, baseline, shown }));
    };
    const askSoon = (): void => {
      clearTimeout(timer);
      if (workspace.store.getState().preview) cache.ask([]);
      else timer = setTimeout(ask, BETWEEN_STROKES_MS);
    };
    const unsubscribes = [
      versions.store.subscribe(askSoon),
      workspace.store.subscribe(({ preview }, before) => (preview === null) !== (before.preview === null) && askSoon()),
    ];
    if (!workspace.store.getState().preview) ask();
    return () => {
      for (const unsubscribe of unsubscribes) unsubscribe();
      clearTimeout(timer);
    };
  }, [cache, versions, workspace, sheetIndex, owner, panel, difficulty, shown]);
  useEffect(() => () => pool.stop(), []);
}
