/**
 * Times `hexlinks generate` for 18 holes in every theme and under each preset, and asks the coach about the result:
 * `npx tsx tests/bench/generate.ts [SEED…]`.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { THEME_NAMES } from '../../lib/golf/generate/themes';

const FILE = 'test-results/generated.course.json';
const SEEDS = process.argv.length > 2 ? process.argv.slice(2) : ['1', '2'];
const hexlinks = (call) => execFileSync(process.execPath, ['dist/cli.js', ...call.split(' ')], { stdio: 'pipe' });

function measure(rules, theme, seed) {
  const start = performance.now();
  hexlinks(`generate --holes 18 --rules ${rules} --theme ${theme} --seed ${seed} -o ${FILE}`);
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
  const { holes } = JSON.parse(hexlinks(`coach ${FILE} --json`));
  const longs = holes.filter(({ par }) => par > 3);
  // Without wind, two ways are all that a hole can have.
  const choices = longs.filter(({ choice, hasRealChoice }) => (rules === 'junior' ? choice : hasRealChoice));
  const costs = holes.map(({ hazardCost }) => hazardCost).sort((a, b) => a - b);
  return {
    rules,
    theme,
    seed,
    seconds,
    pages: JSON.parse(readFileSync(FILE, 'utf8')).sheets[0].pages.length,
    choices: `${choices.length} of ${longs.length}`,
    medianHazards: Number(costs[8].toFixed(2)),
    dull: holes.filter(({ character }) => character === 'dull').length,
    easyAces: holes.filter(({ aces }) => aces > 0.15).length,
  };
}

mkdirSync('test-results', { recursive: true });
console.table(
  ['rulebook', 'junior', 'pro'].flatMap((rules) =>
    THEME_NAMES.flatMap((theme) => SEEDS.map((seed) => measure(rules, theme, seed))),
  ),
);
