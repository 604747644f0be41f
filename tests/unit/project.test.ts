import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import { basePathOf } from '../../scripts/support/base-path.js';
import { EMBEDDED } from '../../scripts/support/embedded-code.js';
import { readProjectFile } from './support';

test('every locked package runs on every Node that the project names', () => {
  const { engines } = JSON.parse(readProjectFile('package.json'));
  const { packages } = JSON.parse(readProjectFile('package-lock.json'));
  const stricter = Object.entries(packages).filter(
    ([, each]) => !each.optional && each.engines?.node && !subset(engines.node, each.engines.node),
  );
  expect(stricter.map(([name, each]) => `${name} ${each.engines.node}`)).toEqual([]);
  const [, least] = /Node (\d+\.\d+)/.exec(readProjectFile('README.md'));
  expect(satisfies(`${least}.0`, engines.node)).toBe(true);
});

test('the notices name every Rust library whose path is in resvg’s WebAssembly', () => {
  const wasm = readProjectFile('node_modules/@resvg/resvg-wasm/index_bg.wasm').toString('latin1');
  const paths = /(?:registry\/src\/[^/]+|rust\/deps)\/([\w-]+?)-\d+\.\d|\/crates\/([\w-]+)\/src/g;
  const crates = [...new Set([...wasm.matchAll(paths)].map(([, published, forked]) => published ?? forked))];
  const named = EMBEDDED['@resvg/resvg-wasm'].flatMap(([names]) => names.split(/,? /));
  expect(crates).toContain('tiny-skia');
  expect(crates.filter((name) => !named.includes(name))).toEqual([]);
});

test.each([
  ['', ''],
  ['/', ''],
  ['/golf', '/golf'],
  ['golf/', '/golf'],
  [' //~school/games/dice-golf_2.0/ ', '/~school/games/dice-golf_2.0'],
  ['https://club.example/golf/', '/golf'],
])('a site’s path “%s” is %j', (typed, base) => {
  expect(basePathOf(typed)).toBe(base);
});

test.each([
  ['/my golf', '"my golf"'],
  ['/a/../b', '".."'],
  ['/golf?x=1', '"golf?x=1"'],
  ['C:/Program Files/Git/golf', 'leave out its first slash'],
])('a site’s path “%s” is refused', (typed, cause) => {
  expect(() => basePathOf(typed)).toThrow(cause);
});
