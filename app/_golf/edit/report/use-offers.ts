import { useEffect, useState } from 'react';
import type { Job } from '@/app/_workers/worker-pool';
import { messageOf } from '@/lib/core/words';
import type { HoleToSolve } from '@/lib/golf/analysis/hole-analysis';
import { OFFERS, offersAmong } from '@/lib/golf/coach/improve/offers';
import { attemptsFor, type Proposal, type SearchRequest } from '@/lib/golf/coach/improve/search';
import type { AnalysisApi } from '../../analysis.worker';
import { pool } from './use-analysis-cache';

interface Offers {
  readonly offers: readonly Proposal[];
  readonly isOver: boolean;
  /** This share of the search is done. */
  readonly share: number;
  readonly failure: string | null;
  stop(): void;
}

interface Request {
  readonly hole: HoleToSolve;
  readonly search: SearchRequest;
}

interface Progress {
  readonly request: Request;
  /** Each attempt that has ended has one result. */
  readonly results: readonly (Proposal | null)[];
  readonly isStopped: boolean;
  readonly failure: string | null;
}

const startOf = (request: Request): Progress => ({ request, results: [], isStopped: false, failure: null });

let searchesMade = 0;

/** Searches on all workers until there are enough offers. A new request starts a new search. */
export function useOffers(request: Request, hasToWait: boolean): Offers {
  const [progress, setProgress] = useState(() => startOf(request));
  if (progress.request !== request) setProgress(startOf(request));
  const { results, isStopped, failure } = progress;
  const attempts = attemptsFor(request.search.goal);
  const found = results.filter((result) => result !== null);
  const isOver = isStopped || results.length === attempts || offersAmong(found, false).length === OFFERS;
  useEffect(() => {
    if (isOver || hasToWait) return;
    const search = ++searchesMade;
    const update = (change: (now: Progress) => Partial<Progress>): void =>
      setProgress((now) => (now.request === request && !now.isStopped ? { ...now, ...change(now) } : now));
    const jobFor = (attempt: number): Job<AnalysisApi> => ({
      id: `search ${search}, attempt ${attempt}`,
      run: (call) =>
        call((api) => api.propose(request.hole, request.search, attempt)).then(
          (result) => update((now) => ({ results: [...now.results, result] })),
          (error) => update(() => ({ isStopped: true, failure: messageOf(error) })),
        ),
    });
    pool.want(
      'awaited',
      Array.from({ length: attempts }, (_, attempt) => jobFor(attempt)),
    );
    return () => pool.want('awaited', []);
  }, [request, attempts, isOver, hasToWait]);
  return {
    offers: offersAmong(found, isOver),
    isOver,
    share: results.length / attempts,
    failure,
    stop: () => setProgress((now) => ({ ...now, isStopped: true })),
  };
}
