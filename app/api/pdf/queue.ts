import { setTimeout } from 'node:timers/promises';

/** Serving a page takes many turns of the event loop. Without a rest between jobs, each turn would wait for one. */
const REST_MS = 25;

/** Runs jobs one at a time, with a bound on how many may wait, so that memory is bounded too. */
export class JobQueue {
  private admitted = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly capacity: number) {}

  /** Holds a place while `visit` runs, or gives null at once if there is none. */
  async admit<T>(visit: () => Promise<T>): Promise<T | null> {
    if (this.admitted >= this.capacity) return null;
    this.admitted++;
    try {
      return await visit();
    } finally {
      this.admitted--;
    }
  }

  /** Runs a job after all earlier ones. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined).then(() => setTimeout(REST_MS));
    return result;
  }
}
