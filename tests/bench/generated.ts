import { execFileSync } from 'node:child_process';
import { unwrap } from '../../lib/core/file/problem';
import { parseCourse } from '../../lib/golf/course/read';

/** A generated course of six sheets, from the built command line. */
export function eighteenHoles(seed) {
  const call = ['dist/cli.js', 'generate', '--holes', '18', '--paper', 'a4', '--seed', seed, '-o', '-'];
  return unwrap(parseCourse(String(execFileSync(process.execPath, call, { stdio: 'pipe' }))));
}
