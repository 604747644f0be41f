import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MEGABYTE } from '@/lib/core/file/limits';
import { count, formatNumber } from '@/lib/core/words';
import type { JobLimits } from './job-limits';
import { type PrintRequest, type PrintResult, tooLargeForServer } from './messages';

const WATCH_EVERY_MS = 50;

/** Prints one job at a time on a thread, which is kept for the next job unless it had to be stopped. */
export class PrintThread {
  private worker: Worker | null = null;

  constructor(private readonly limits: JobLimits) {}

  /** Gives null if the client has left. */
  async print(request: PrintRequest, left: AbortSignal): Promise<PrintResult | null> {
    const worker = this.worker ?? this.start();
    const overrun = new AbortController();
    const watch = this.watch((cause) => overrun.abort(cause));
    try {
      worker.postMessage(request);
      const [result] = await once(worker, 'message', { signal: AbortSignal.any([left, overrun.signal]) });
      return result;
    } catch (error) {
      this.worker = null;
      await worker.terminate();
      if (left.aborted) return null;
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') overrun.abort(this.tooMuchMemory());
      if (overrun.signal.aborted) return tooLargeForServer(overrun.signal.reason);
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./print.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: this.limits.megabytes },
    });
    // An error with no listener, as between jobs, would end the server.
    worker.on('error', () => {
      if (this.worker === worker) this.worker = null;
    });
    worker.unref();
    this.worker = worker;
    return worker;
  }

  /** The limit on a thread's heap leaves out typed arrays, so the growth of the whole process is watched as well. */
  private watch(onOverrun: (cause: string) => void): NodeJS.Timeout {
    const { seconds, megabytes } = this.limits;
    const deadline = performance.now() + 1000 * seconds;
    const mostBytes = process.memoryUsage.rss() + megabytes * MEGABYTE;
    return setInterval(() => {
      if (performance.now() > deadline) onOverrun(`it takes more than ${count(seconds, 'second')}`);
      else if (process.memoryUsage.rss() > mostBytes) onOverrun(this.tooMuchMemory());
    }, WATCH_EVERY_MS);
  }

  private tooMuchMemory(): string {
    return `it needs more than ${formatNumber(this.limits.megabytes)} MB of memory`;
  }
}
