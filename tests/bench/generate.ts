/** Times `hexlinks generate` for 18 holes in every theme, and by other rules: `npx tsx tests/bench/generate.ts`. */
import { execFileSync } from 'node:child_process';
import { THEME_NAMES } from '../../lib/golf/generate/themes';

const REQUESTS = [
  ...THEME_NAMES.flatMap((theme) => [1, 2].map((seed) => `--theme ${theme} --seed ${seed}`)),
  ...['junior', 'pro'].flatMap((rules) =>
    ['parkland', 'lakes', 'forest'].map((theme) => `--theme ${theme} --seed 7 --rules ${rules}`),
  ),
];

for (const request of REQUESTS) {
  const start = performance.now();
  execFileSync(process.execPath, ['dist/cli.js', ...`generate --holes 18 ${request} -o -`.split(' ')], {
    stdio: 'ignore',
  });
  console.log(`${request}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
