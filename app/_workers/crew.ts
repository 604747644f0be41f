import type { Remote } from 'comlink';
import type { LazyWorker } from './lazy-worker';

export interface Job<Api> {
  /** Jobs with the same id do the same work. */
  readonly id: string;
  /** Must deal with its own failure. */
  run(call: <T>(use: (api: Remote<Api>) => Promise<T>) => Promise<T>): Promise<void>;
}

/** What a user is waiting for goes before what only keeps a panel up to date. */
export type Queue = 'awaited' | 'background';

interface Lane<Api> {
  readonly worker: LazyWorker<Api>;
  jobId: string | null;
  grace?: ReturnType<typeof setTimeout>;
}

/** A job that is nearly done is left to finish, as a new worker starts cold. */
const GRACE_MS = 250;

/** Beyond this, more workers cost more memory than they save time. */
const MOST_WORKERS = 8;

export const usefulWorkers = (): number => Math.min(globalThis.navigator?.hardwareConcurrency || 2, MOST_WORKERS);

/** Some workers, which are always on the first jobs that are wanted. */
export class Crew<Api> {
  private readonly lanes: readonly Lane<Api>[];
  private readonly queues: Record<Queue, readonly Job<Api>[]> = { awaited: [], background: [] };

  constructor(workers: readonly LazyWorker<Api>[]) {
    this.lanes = workers.map((worker) => ({ worker, jobId: null }));
  }

  /** Replaces all jobs of a queue. One that is running and no longer among the first is canceled, unless it ends soon. */
  want(queue: Queue, jobs: readonly Job<Api>[]): void {
    this.queues[queue] = jobs;
    this.work();
  }

  /** Ends the workers too, which gives their memory back. */
  stop(): void {
    Object.assign(this.queues, { awaited: [], background: [] });
    for (const lane of this.lanes) this.cancel(lane);
  }

  private work(): void {
    const jobs = new Map([...this.queues.awaited, ...this.queues.background].map((job) => [job.id, job]));
    const first = [...jobs.values()].slice(0, this.lanes.length);
    for (const lane of this.lanes) {
      if (first.some(({ id }) => id === lane.jobId)) {
        this.spare(lane);
      } else if (lane.jobId !== null) {
        lane.grace ??= setTimeout(() => {
          this.cancel(lane);
          this.work();
        }, GRACE_MS);
      } else {
        const job = first.find(({ id }) => this.lanes.every(({ jobId }) => jobId !== id));
        if (job) void this.run(lane, job);
      }
    }
  }

  private spare(lane: Lane<Api>): void {
    clearTimeout(lane.grace);
    lane.grace = undefined;
  }

  private cancel(lane: Lane<Api>): void {
    this.spare(lane);
    lane.worker.cancel();
    lane.jobId = null;
  }

  private async run(lane: Lane<Api>, job: Job<Api>): Promise<void> {
    lane.jobId = job.id;
    await job.run((use) => lane.worker.call(use));
    for (const queue of ['awaited', 'background'] as const)
      this.queues[queue] = this.queues[queue].filter(({ id }) => id !== job.id);
    this.spare(lane);
    lane.jobId = null;
    this.work();
  }
}
