import { useEffect } from 'react';
import { useStore } from 'zustand';
import { perWorkspace } from '@/app/_shell/workspace-context';
import { Crew, usefulWorkers } from '@/app/_workers/crew';
import { type Course, type CourseHole, holesOf } from '@/lib/golf/course/course';
import { analysisWorker } from '../../analysis-worker';
import { useCourse, useEditor, useSetting } from '../context';
import type { Settings } from '../settings';
import { Analyst } from './analyst';
import { overlayChoice, topicShown } from './overlay-choice';
import { questionsFor, type Scope } from './questions';
import { Versions } from './versions';

export const crew = new Crew(Array.from({ length: usefulWorkers() }, analysisWorker));
const analystOf = perWorkspace(() => new Analyst(crew));

const versionsOf = perWorkspace<Course, Versions>(({ store }) => {
  const versions = new Versions();
  store.subscribe(({ history: { present } }, before) => {
    if (present !== before.history.present) versions.follow(before.history.present, present);
  });
  return versions;
});

/** Renders the caller again whenever a result arrives. */
export function useAnalyst(): Analyst {
  const analyst = analystOf(useEditor().workspace);
  useStore(analyst.store);
  return analyst;
}

export function useVersions(): Versions {
  const versions = versionsOf(useEditor().workspace);
  useStore(versions.store);
  return versions;
}

const holeAt = (course: Course, sheetIndex: number, owner: Settings['owner']): CourseHole | undefined =>
  holesOf(course).find((hole) => hole.sheetIndex === sheetIndex && hole.holeIndex === owner);

export const useHoleAtHand = (): CourseHole | undefined =>
  holeAt(useCourse(), useSetting('sheetIndex'), useSetting('owner'));

const SCOPES: Record<Settings['panel'], Scope> = {
  holes: 'hole',
  report: 'report',
  rules: 'pars',
  look: 'hole',
  about: 'hole',
};

/** Strokes that follow each other faster than this are analyzed together. */
const BETWEEN_STROKES_MS = 150;

/** Keeps the analyst at work for as long as the editor is open. It rests during a stroke, which would outdate its result. */
export function useLiveAnalysis(): void {
  const { workspace } = useEditor();
  const [analyst, versions] = [analystOf(workspace), versionsOf(workspace)];
  const [sheetIndex, owner, panel] = [useSetting('sheetIndex'), useSetting('owner'), useSetting('panel')];
  const difficulty = useStore(analyst.store, (state) => state.difficulty);
  const shown = useStore(overlayChoice, topicShown);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another difficulty outdates every result.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = (): void => {
      const atHand = holeAt(workspace.design, sheetIndex, owner);
      const baseline = atHand && versions.baselineOf(atHand);
      analyst.ask(questionsFor(workspace.design, { scope: SCOPES[panel], atHand, baseline, shown }));
    };
    const askSoon = (): void => {
      clearTimeout(timer);
      if (workspace.store.getState().draft) analyst.ask([]);
      else timer = setTimeout(ask, BETWEEN_STROKES_MS);
    };
    const unsubscribes = [
      versions.store.subscribe(askSoon),
      workspace.store.subscribe(({ draft }, before) => (draft === null) !== (before.draft === null) && askSoon()),
    ];
    if (!workspace.store.getState().draft) ask();
    return () => {
      for (const unsubscribe of unsubscribes) unsubscribe();
      clearTimeout(timer);
    };
  }, [analyst, versions, workspace, sheetIndex, owner, panel, difficulty, shown]);
  useEffect(() => () => crew.stop(), []);
}
