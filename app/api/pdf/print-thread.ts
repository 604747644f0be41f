import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MEGABYTE } from '@/lib/core/file/limits';
import { count, formatNumber } from '@/lib/core/words';
import { type PrintRequest, type PrintResult, tooLargeForServer } from './messages';

/** A larger setting, or `Infinity`, counts as this, which no job reaches. */
const LARGEST_SETTING = 1_000_000;

/** A faulty setting counts as not set. */
const amountIn = (setting: string | undefined, usual: number): number =>
  Number(setting) > 0 ? Math.min(Number(setting), LARGEST_SETTING) : usual;

/** One job may use up this much. */
const JOB_LIMITS = {
  seconds: amountIn(process.env.HEXLINKS_PRINT_SECONDS, 60),
  megabytes: amountIn(process.env.HEXLINKS_PRINT_MB, 1024),
};

const TOO_MUCH_MEMORY = `it needs more than ${formatNumber(JOB_LIMITS.megabytes)} MB of memory`;

const WATCH_EVERY_MS = 50;

/** Prints one job at a time on a thread, which is kept for the next job unless it had to be stopped. */
export class PrintThread {
  private worker: Worker | null = null;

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
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') overrun.abort(TOO_MUCH_MEMORY);
      if (overrun.signal.aborted) return tooLargeForServer(overrun.signal.reason);
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./print.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: JOB_LIMITS.megabytes },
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
    const { seconds, megabytes } = JOB_LIMITS;
    const deadline = performance.now() + 1000 * seconds;
    const mostBytes = process.memoryUsage.rss() + megabytes * MEGABYTE;
    return setInterval(() => {
      if (performance.now() > deadline) onOverrun(`it takes more than ${count(seconds, 'second')}`);
      else if (process.memoryUsage.rss() > mostBytes) onOverrun(TOO_MUCH_MEMORY);
    }, WATCH_EVERY_MS);
  }
}
