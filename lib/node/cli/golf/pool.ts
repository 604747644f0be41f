import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Course } from '../../../golf/course/course';
import { ProgressBar } from '../progress';
import { type InputOf, type OutputOf, runTask, type TaskName } from './tasks';

const POLL_MS = 100;

const DOING: Record<TaskName, string> = {
  analyze: 'Solving',
  coach: 'Judging',
  improve: 'Searching',
  simulate: 'Playing',
};

/** Runs a task for each input, on all cores, and gives the results in order. `units` is how much progress they report in all. */
export async function runOnAllCores<Name extends TaskName>(
  name: Name,
  course: Course,
  inputs: readonly InputOf<Name>[],
  units = inputs.length,
): Promise<OutputOf<Name>[]> {
  const bar = new ProgressBar(DOING[name]);
  const threads = Math.min(availableParallelism(), inputs.length);
  const progress = new Uint32Array(new SharedArrayBuffer(4));
  const tick = (done: number): void => {
    progress[0] += done;
    bar.show(progress[0] / units);
  };
  const results: OutputOf<Name>[] = [];
  const waiting = [...inputs.entries()];
  const work = async (worker: Worker): Promise<void> => {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      worker.postMessage(job[1]);
      [results[job[0]]] = await once(worker, 'message');
    }
  };
  const workers = Array.from(
    { length: threads > 1 ? threads : 0 },
    () => new Worker(new URL('worker.js', import.meta.url), { workerData: { name, course, progress } }),
  );
  const poll = setInterval(() => bar.show(Atomics.load(progress, 0) / units), POLL_MS);
  try {
    if (workers.length === 0) return inputs.map((input) => runTask(name, course, input, tick));
    await Promise.all(workers.map(work));
    return results;
  } finally {
    clearInterval(poll);
    bar.clear();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
