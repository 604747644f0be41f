import type { Ask, LazyWorker } from './lazy-worker';

export interface Job<Api> {
  /** Jobs with the same id do the same work. */
  readonly id: string;
  /** A job must deal with its own failure. */
  run(call: <T>(ask: Ask<Api, T>) => Promise<T>): Promise<void>;
}

/** What a user is waiting for goes before what only keeps a panel up to date. */
export type Queue = 'awaited' | 'background';

interface Slot<Api> {
  readonly worker: LazyWorker<Api>;
  jobId: string | null;
  grace?: ReturnType<typeof setTimeout>;
}

/** A job that is nearly done is left to finish, as a new worker starts cold. */
const GRACE_MS = 250;

/** Beyond this, more workers cost more memory than they save time. */
const MOST_WORKERS = 8;

export const usefulWorkers = (): number => Math.min(globalThis.navigator?.hardwareConcurrency || 2, MOST_WORKERS);

/** Keeps some workers busy with the most urgent jobs. */
export class WorkerPool<Api> {
  private readonly slots: readonly Slot<Api>[];
  private readonly queues: Record<Queue, readonly Job<Api>[]> = { awaited: [], background: [] };

  constructor(workers: readonly LazyWorker<Api>[]) {
    this.slots = workers.map((worker) => ({ worker, jobId: null }));
  }

  /** Replaces all jobs of a queue. A running job that is no longer among the first is canceled, unless it ends soon. */
  want(queue: Queue, jobs: readonly Job<Api>[]): void {
    this.queues[queue] = jobs;
    this.work();
  }

  /** Ends the workers too, which gives their memory back. */
  stop(): void {
    Object.assign(this.queues, { awaited: [], background: [] });
    for (const slot of this.slots) this.cancel(slot);
  }

  private work(): void {
    const jobs = new Map([...this.queues.awaited, ...this.queues.background].map((job) => [job.id, job]));
    const first = [...jobs.values()].slice(0, this.slots.length);
    for (const slot of this.slots) {
      if (first.some(({ id }) => id === slot.jobId)) {
        this.spare(slot);
      } else if (slot.jobId !== null) {
        slot.grace ??= setTimeout(() => {
          this.cancel(slot);
          this.work();
        }, GRACE_MS);
      } else {
        const job = first.find(({ id }) => this.slots.every(({ jobId }) => jobId !== id));
        if (job) void this.run(slot, job);
      }
    }
  }

  private spare(slot: Slot<Api>): void {
    clearTimeout(slot.grace);
    slot.grace = undefined;
  }

  private cancel(slot: Slot<Api>): void {
    this.spare(slot);
    slot.worker.cancel();
    slot.jobId = null;
  }

  private async run(slot: Slot<Api>, job: Job<Api>): Promise<void> {
    slot.jobId = job.id;
    await job.run((ask) => slot.worker.call(ask));
    for (const queue of ['awaited', 'background'] as const)
      this.queues[queue] = this.queues[queue].filter(({ id }) => id !== job.id);
    this.spare(slot);
    slot.jobId = null;
    this.work();
  }
}
