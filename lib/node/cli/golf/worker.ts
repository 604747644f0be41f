import { parentPort, workerData } from 'node:worker_threads';
import { workOn } from './tasks';

parentPort?.postMessage(workOn(workerData));
