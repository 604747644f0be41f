import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

/** Runs the built command line. A call is a line of words, or a list of them if some hold spaces. */
export function hexlinks(call, { output, input = '', env, stdout = 'pipe' } = {}) {
  const words = [...(Array.isArray(call) ? call : call.split(' ')), ...(output ? ['-o', output] : [])];
  const outcome = spawnSync(process.execPath, ['dist/cli.js', ...words], {
    input,
    stdio: ['pipe', stdout, 'pipe'],
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
  });
  expect(outcome.stderr, 'no call ends in a stack trace').not.toMatch(/^\s+at /m);
  return outcome;
}

/** What a call that must succeed prints with `--json`. */
export function jsonOf(call, options) {
  const { status, stdout, stderr } = hexlinks(`${call} --json`, options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The path of a file that belongs to the running test, written if there is content for it. */
export function scratchFile(name, content) {
  const path = test.info().outputPath(name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
