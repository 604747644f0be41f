/** Proves that the package works once installed in an empty folder, from a tarball and from a git URL (the last commit). */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from './support/install.js';
import { ROOT, run, say } from './support/run.js';

const COURSE = join(ROOT, 'courses/heron-marsh.course.json');

const PROGRAM = `import { holesOf, makePdf, parseCourse } from 'hexlinks';
const read = parseCourse(${JSON.stringify(readFileSync(COURSE, 'utf8'))});
if (!read.ok || holesOf(read.value).length !== 3) throw new Error('The library misread the course.');
if ((await makePdf(read.value, { paper: 'a4' })).pages !== 2) throw new Error('The library misprinted the course.');
if ((await makePdf(read.value, { names: ['王小明', 'ليلى'] })).warnings.length > 0) throw new Error('The package lacks fonts.');
`;

/** @param {Uint8Array} bytes */
const assertPdf = (bytes) => assert.equal(Buffer.from(bytes.subarray(0, 5)).toString(), '%PDF-');

/** @param {string} cwd */
async function checkServer(cwd) {
  const server = spawn(process.execPath, ['node_modules/hexlinks/dist/cli.js', 'serve', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const address = await new Promise((resolve, reject) => {
      let output = '';
      server.once('exit', () => reject(new Error('The server did not start.')));
      server.stdout.on('data', (part) => {
        output += part;
        if (output.includes('Ready')) resolve(/http:\/\/[\d.:]+/.exec(output)?.[0]);
      });
    });
    assert.match(await (await fetch(address)).text(), /Hexlinks/);
    const response = await fetch(`${address}/api/pdf`, { method: 'POST', body: readFileSync(COURSE) });
    assertPdf(new Uint8Array(await response.arrayBuffer()));
  } finally {
    server.kill();
  }
}

/** @type {(cwd: string, source: string) => Promise<void>} */
async function checkInstall(cwd, source) {
  say(`Installing ${source}`);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--allow-git=root', source], { cwd });
  run('npx', ['--no', '--', 'hexlinks', 'pdf', COURSE, '-o', 'sheet.pdf'], { cwd });
  assertPdf(readFileSync(join(cwd, 'sheet.pdf')));
  run('npx', ['--no', '--', 'hexlinks', 'image', COURSE, '-o', 'sheet.png'], { cwd });
  assert.match(readFileSync(join(cwd, 'node_modules/hexlinks/dist/THIRD-PARTY-NOTICES.txt'), 'utf8'), /Mozilla Public/);
  await checkServer(cwd);
  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  run(
    process.execPath,
    [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts'],
    { cwd },
  );
  run(process.execPath, ['program.js'], { cwd });
}

await install();
const scratch = mkdtempSync(join(tmpdir(), 'hexlinks-'));
try {
  run('npm', ['pack', '--loglevel', 'warn', '--pack-destination', scratch]);
  const [tarball] = readdirSync(scratch);
  await checkInstall(join(scratch, 'from-tarball'), join(scratch, tarball));
  await checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
  say('The package works from a tarball and from a git URL.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
