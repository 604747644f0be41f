/** Builds the whole package into `dist/`. */
import { buildPrograms, buildTypes } from './support/dist.js';

await buildPrograms();
await buildTypes();
