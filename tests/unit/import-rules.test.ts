import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const ALLOWED = [
  ['lib/golf/print/a', '@/lib/golf/rules/b'],
  ['lib/golf/course/c', '@/lib/golf/rules/rulebook'],
  ['lib/node/d', 'node:fs'],
  ['app/_golf/edit/e', '@/app/_editor/y'],
  ['lib/work/sports', '@/lib/golf/rules/b'],
  ['app/(design)/play/g', '@/app/(design)/_frame/h'],
];

const FORBIDDEN = [
  ['lib/core/hex/i', '@/lib/golf/course/c'],
  ['lib/darts/board/j', '@/lib/golf/rules/b'],
  ['lib/golf/course/k', '@/lib/golf/rules/b'],
  ['lib/golf/edit/l', '@/lib/golf/analysis/m'],
  ['lib/work/n', 'node:fs'],
  ['lib/work/o', '@/app/_ui/p'],
  ['app/_ui/q', '@/lib/golf/rules/b'],
  ['app/_store/r', '@/app/_shell/s'],
  ['app/_home/x', '@/app/(design)/_frame/h'],
  ['app/_shell/t', '@/app/open/u'],
  ['app/(design)/play/v', '@/app/(design)/edit/f'],
  ['app/_darts/edit/w', '@/app/_golf/edit/e'],
  ['lib/work/print/z', '@/lib/golf/rules/b'],
  ['lib/node/cli/za', '@/lib/darts/board/j'],
  ['app/pack/zb', '@/app/_golf/edit/e'],
  ['app/_print/zc', '@/app/sports'],
];

test('the rule file objects to each import against the direction, and to no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'hexlinks-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, `${name}.ts`), text);
  };
  const imports = [...ALLOWED, ...FORBIDDEN];
  for (const [, to] of imports) if (to.startsWith('@/')) write(to.slice(2), '');
  for (const [from, to] of imports) write(from, `import '${to}';`);
  copyFileSync('tsconfig.json', join(root, 'tsconfig.json'));

  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const call = [cruiser, 'lib', 'app', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { violations } = JSON.parse(spawnSync(process.execPath, call, { cwd: root }).stdout).summary;
  expect(new Set(violations.map(({ from }) => from))).toEqual(new Set(FORBIDDEN.map(([from]) => `${from}.ts`)));
});
