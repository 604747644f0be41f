import { parentPort, workerData } from 'node:worker_threads';
import { runTask } from './tasks';

/** Threads count their progress in shared memory, which costs far less than messages. */
const { name, course, progress } = workerData;

parentPort?.on('message', (input) =>
  parentPort?.postMessage(runTask(name, course, input, (units) => Atomics.add(progress, 0, units))),
);
