import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { CLUB, osmXml } from '../fixtures/maps';
import { hexlinks, scratchFile } from './support/cli';
import { courseFile } from './support/editor';

const CLEAN = 'tests/fixtures/pond-corner.course.json';
const DRAFT = courseFile({ holes: [{ par: 3, tees: ['A1'] }] });
const { version } = JSON.parse(readFileSync('package.json'));

const CALLS = [
  ['--version', { status: 0, stdout: version }],
  ['--help', { status: 0, stdout: 'check [options] <files...>' }],
  ['serve --help', { status: 0, stdout: '--port <number>' }],
  [`check ${CLEAN}`, { status: 0, stdout: `${CLEAN}: no problems` }],
  [
    'check tests/fixtures/frozen/version-1.course.json',
    { status: 1, stdout: 'Hole 2 has no cup.', stderr: '"club" is unknown' },
  ],
  [`check nowhere.json ${CLEAN}`, { status: 2, stdout: 'no problems', stderr: 'no such file' }],
  ['check tests', { status: 2, stderr: 'it is a folder' }],
  ['check LICENSE', { status: 2, stderr: 'not a Hexlinks file' }],
  ['check app/icon.svg', { status: 2, stderr: 'This is a drawing' }],
  ['check', { status: 2, stderr: 'missing required argument' }],
  ['chekc', { status: 2, stderr: 'Did you mean check?' }],
  ['serve --port high', { status: 2, stderr: 'a whole number from 0 to 65,535' }],
];

for (const [call, { status, stdout, stderr }] of CALLS) {
  test(`hexlinks ${call} exits with ${status}`, () => {
    const outcome = hexlinks(call);
    const holding = (text) => (text ? expect.stringContaining(text) : '');
    expect(outcome).toMatchObject({ status, stdout: holding(stdout), stderr: holding(stderr) });
  });
}

test('check --json reports on standard input', () => {
  const { status, stdout } = hexlinks('check - --json', { input: DRAFT });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).files).toMatchObject([{ readable: true, problems: [{ code: 'no-cup', hex: 'A1' }] }]);
});

test('check refuses more than 8 MB', () => {
  expect(hexlinks('check -', { input: ' '.repeat(9_000_000) })).toMatchObject({
    status: 2,
    stderr: '-: The file is larger than the limit of 8 MB.\n',
  });
});

for (const [call, input] of [
  ['--help'],
  [`check ${CLEAN}`],
  [`pdf ${CLEAN} -o -`],
  [`analyze ${CLEAN} --json`],
  [`simulate ${CLEAN} --rounds 5 --seed 1`],
  ['generate --holes 1 --seed 1 -o -'],
  ['import - -o -', osmXml(CLUB)],
]) {
  test(`hexlinks ${call} fails on a full disk`, () => {
    test.skip(!existsSync('/dev/full'), 'Only some systems have a device that is always full.');
    const stdout = openSync('/dev/full', 'w');
    const outcome = hexlinks(call, { input, stdout });
    closeSync(stdout);
    expect(outcome).toMatchObject({ status: 2, stderr: 'Standard output cannot be written: the disk is full.\n' });
  });
}

test('results that are sent to a file arrive whole', () => {
  const path = scratchFile('results.txt');
  const stdout = openSync(path, 'w');
  hexlinks(`analyze ${CLEAN}`, { stdout });
  closeSync(stdout);
  expect(readFileSync(path, 'utf8')).toBe(hexlinks(`analyze ${CLEAN}`).stdout);
});

test('a reader that closes the pipe ends a command quietly', async () => {
  const command = spawn(process.execPath, ['dist/cli.js', 'pdf', '-', '-o', '-']);
  await once(command.stdout.destroy(), 'close');
  command.stdin.end(readFileSync(CLEAN));
  const [[status], errors] = await Promise.all([once(command, 'exit'), command.stderr.toArray()]);
  expect([status, errors.join('')]).toEqual([0, '']);
});

test('serve says when its port is taken', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  expect(hexlinks(`serve --port ${port}`)).toMatchObject({
    status: 2,
    stderr: `Port ${port} is in use. Choose another with --port.\n`,
  });
});

test('serve takes its port from PORT, unless a flag names one', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  expect(hexlinks('serve', { env: { PORT: port } }).stderr).toContain(`Port ${port} is in use`);
  expect(hexlinks(`serve --port ${port}`, { env: { PORT: 'golf' } }).stderr).toContain(`Port ${port} is in use`);
  expect(hexlinks('serve', { env: { PORT: 'golf' } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('PORT'),
  });
});

test('an empty PORT counts as not set', () => {
  // An address for documentation, which no computer has: serve names the port it tried, and ends.
  expect(hexlinks('serve --host 203.0.113.1', { env: { PORT: '' } }).stderr).toContain('port 3000 (');
});

test('serve prints an address on this computer, and serves the JSON Schema there', async ({ baseURL, request }) => {
  const port = Number(new URL(baseURL).port) + 1;
  const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', String(port)]);
  const exited = once(server, 'exit');
  let printed = '';
  server.stdout.on('data', (text) => {
    printed += text;
  });
  try {
    await expect.poll(() => printed).toContain(`http://127.0.0.1:${port}`);
    const schema = await request.get(`http://127.0.0.1:${port}/schema/course.schema.json`);
    expect((await schema.json()).title).toBe('Hexlinks course');
    expect((await request.get(`http://127.0.0.1:${port}/favicon.ico`)).status()).toBe(200);
  } finally {
    server.kill('SIGKILL');
    await exited;
  }
});
