import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { cached } from '@/lib/core/cache';
import type { Sheet } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import type { AnalysisApi } from '../../analysis.worker';
import { basisOf } from '../report/topics';

/** A worker that has had nothing to do for this long is ended, which gives its memory back. */
const IDLE_MS = 120_000;

/** Solves holes for their mean score alone. It has a worker of its own, so that no report is ever ahead of it. */
export class MeanScores {
  private readonly known = cached((_tiles: Sheet['tiles']) => new Map<string, Promise<number>>());
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly worker: LazyWorker<AnalysisApi>) {}

  readonly of = (hole: CourseHole): Promise<number> => {
    const [known, key] = [this.known(hole.sheet.tiles), basisOf(['analysis', hole])];
    const mean = known.get(key) ?? this.solve(hole);
    known.set(key, mean);
    mean.catch(() => known.delete(key));
    return mean;
  };

  private async solve({ sheet, holeIndex, rules }: CourseHole): Promise<number> {
    clearTimeout(this.idle);
    // Pictures on the map would be copied to the worker for nothing.
    const mean = await this.worker.call((api) =>
      api.meanScoreOf({ sheet: { ...sheet, decorations: [] }, holeIndex, rules }),
    );
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.worker.cancel(), IDLE_MS);
    return mean;
  }
}
