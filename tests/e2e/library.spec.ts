import { readdirSync, readFileSync } from 'node:fs';
import { bundledRating } from '../../app/_store/bundled';
import { ratingOf } from '../../lib/golf/analysis/course-summary';
import { PRESETS } from '../../lib/golf/rules/presets';
import { jsonOf } from './support/cli';
import { goHome } from './support/editor';
import { expect, test } from './support/test';

const SUFFIX = '.course.json';
const NAMES = readdirSync('courses').flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const FOR_CHILDREN = 'duckling-dell';

for (const name of NAMES) {
  test(`the solver vouches for ${name} and its rating`, () => {
    const { holes, drafts, course, rangeFindings } = jsonOf(`analyze courses/${name}${SUFFIX}`);
    const findings = [...holes.flatMap((hole) => hole.findings), ...rangeFindings];
    expect([...drafts, ...findings.filter(({ serious }) => serious)]).toEqual([]);
    const isParWrong = ({ par, suggestedPar }) => par !== suggestedPar;
    expect(holes.filter(isParWrong).map(({ number }) => number)).toEqual([]);
    expect(bundledRating(`bundled-${name}`)).toBe(ratingOf(course));
  });

  test(`the coach finds ${name} worth playing`, () => {
    const { holes } = jsonOf(`coach courses/${name}${SUFFIX}`);
    expect(holes.filter(({ character }) => character === 'dull').map((hole) => hole.name)).toEqual([]);
    expect(holes.filter(({ aces }) => aces > 0.15).length).toBeLessThanOrEqual(holes.length / 9);
    const costs = holes.map(({ hazardCost }) => hazardCost).sort((a, b) => a - b);
    expect(costs[Math.floor((costs.length - 1) / 2)]).toBeGreaterThanOrEqual(name === FOR_CHILDREN ? 0.15 : 0.4);
  });
}

test('the course for children has the Junior rules', () => {
  const { rules } = JSON.parse(readFileSync(`courses/${FOR_CHILDREN}${SUFFIX}`));
  expect(rules).toEqual(PRESETS.find(({ name }) => name === 'Junior').changes);
});

test('the home screen shows each course with its picture, par and rating', async ({ page }) => {
  await goHome(page);
  const cards = page.getByRole('region', { name: 'Golf courses' }).getByRole('listitem');
  await expect(cards).toHaveText(NAMES.map(() => /\d+ holes · par \d+(Gentle|Moderate|Hard)/));
  for (const card of await cards.all()) await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
});
