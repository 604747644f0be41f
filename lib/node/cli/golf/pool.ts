import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Course } from '../../../golf/course/course';
import { ProgressBar } from '../progress';
import { type InputOf, type Job, type OutputOf, type TaskName, workOn } from './tasks';

const POLL_MS = 100;

/** A thread takes a while to start and to warm up, which only pays if the rest of a job would take longer than this. */
const WORTH_THREADS_MS = 1000;

const DOING: Record<TaskName, string> = {
  analyze: 'Solving',
  coach: 'Judging',
  improve: 'Searching',
  simulate: 'Playing',
};

const sharedCounter = (): Uint32Array => new Uint32Array(new SharedArrayBuffer(Uint32Array.BYTES_PER_ELEMENT));

/**
 * Runs a task for each input, and gives the results in order. The other cores join in once the job proves to be long.
 * `units` is how much progress the tasks report in all.
 */
export async function runOnAllCores<Name extends TaskName>(
  name: Name,
  course: Course,
  inputs: readonly InputOf<Name>[],
  units = inputs.length,
): Promise<OutputOf<Name>[]> {
  const job: Job<Name> = { name, course, inputs, taken: sharedCounter(), progress: sharedCounter() };
  const bar = new ProgressBar(DOING[name]);
  const share = (): number => Atomics.load(job.progress, 0) / units;
  const start = performance.now();
  let workers: Worker[] = [];
  const onProgress = (): void => {
    bar.show(share());
    const timeLeft = (performance.now() - start) * (1 / share() - 1);
    if (workers.length > 0 || timeLeft < WORTH_THREADS_MS) return;
    const length = Math.min(availableParallelism() - 1, inputs.length - Atomics.load(job.taken, 0));
    workers = Array.from({ length }, () => new Worker(new URL('worker.js', import.meta.url), { workerData: job }));
  };
  const poll = setInterval(() => bar.show(share()), POLL_MS);
  try {
    bar.show(0);
    const own = workOn(job, onProgress);
    const others = await Promise.all(
      workers.map(async (worker): Promise<typeof own> => (await once(worker, 'message'))[0]),
    );
    return [own, ...others]
      .flat()
      .sort(([a], [b]) => a - b)
      .map(([, result]) => result);
  } finally {
    clearInterval(poll);
    bar.clear();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
