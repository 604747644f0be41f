/** Times `hexlinks generate` for 18 holes in every theme: `npx tsx tests/bench/generate.ts`. */
import { execFileSync } from 'node:child_process';
import { THEME_NAMES } from '../../lib/golf/generate/themes';

const SEEDS = ['1', '2'];

for (const theme of THEME_NAMES) {
  const seconds = SEEDS.map((seed) => {
    const start = performance.now();
    execFileSync(
      process.execPath,
      ['dist/cli.js', ...`generate --holes 18 --seed ${seed} --theme ${theme} -o -`.split(' ')],
      { stdio: 'ignore' },
    );
    return ((performance.now() - start) / 1000).toFixed(1);
  });
  console.log(`${theme}: ${seconds.join(', ')} s`);
}
