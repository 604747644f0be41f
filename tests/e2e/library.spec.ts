import { readdirSync, readFileSync } from 'node:fs';
import { bundledFacts } from '../../app/_store/bundled';
import { RATINGS, ratingOf } from '../../lib/golf/analysis/course-summary';
import { PRESETS } from '../../lib/golf/rules/presets';
import { jsonOf } from './support/cli';
import { goHome } from './support/editor';
import { expect, test } from './support/test';

const SUFFIX = '.course.json';
const ALL = readdirSync('courses').flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const NAMES = ALL.filter((name) => !name.startsWith('golf-school'));
const FOR_CHILDREN = 'duckling-dell';
/** The Junior rules have no wind, and the forest's pictures have little room. */
const FEWER_CHOICES = { [FOR_CHILDREN]: 0, 'badger-wood': 1 / 4 };

for (const name of ALL) {
  test(`the solver vouches for ${name} and its rating`, () => {
    const { holes, drafts, course, rangeFindings } = jsonOf(`analyze courses/${name}${SUFFIX}`);
    const findings = [...holes.flatMap((hole) => hole.findings), ...rangeFindings];
    expect([...drafts, ...findings.filter(({ serious }) => serious)]).toEqual([]);
    const isParWrong = ({ par, suggestedPar }) => par !== suggestedPar;
    expect(holes.filter(isParWrong).map(({ number }) => number)).toEqual([]);
    expect(bundledFacts(`bundled-${name}`).rating).toBe(NAMES.includes(name) ? ratingOf(course) : undefined);
  });
}

for (const name of NAMES) {
  test(`the coach finds ${name} worth playing`, () => {
    const { holes } = jsonOf(`coach courses/${name}${SUFFIX}`);
    expect(holes.filter(({ character }) => character === 'dull').map((hole) => hole.name)).toEqual([]);
    expect(holes.filter(({ aces }) => aces > 0.15).length).toBeLessThanOrEqual(holes.length / 9);
    const costs = holes.map(({ hazardCost }) => hazardCost).sort((a, b) => a - b);
    expect(costs[Math.floor((costs.length - 1) / 2)]).toBeGreaterThanOrEqual(name === FOR_CHILDREN ? 0.15 : 0.4);
    const longs = holes.filter(({ par }) => par > 3);
    const withChoice = longs.filter(({ hasRealChoice }) => hasRealChoice);
    expect(withChoice.length).toBeGreaterThanOrEqual(longs.length * (FEWER_CHOICES[name] ?? 1 / 3));
  });
}

test('the library has as many gentle courses as moderate and hard ones', () => {
  const ratings = NAMES.map((name) => bundledFacts(`bundled-${name}`).rating);
  expect(RATINGS.map((rating) => ratings.filter((each) => each === rating).length)).toEqual([3, 3, 3]);
});

test('the course for children has the Junior rules', () => {
  const { rules } = JSON.parse(readFileSync(`courses/${FOR_CHILDREN}${SUFFIX}`));
  expect(rules).toEqual(PRESETS.find(({ name }) => name === 'Junior').changes);
});

test('the home screen shows each course with its picture, par, ages, minutes and rating', async ({ page }) => {
  await goHome(page);
  const cards = page.getByRole('region', { name: 'Golf courses' }).getByRole('listitem');
  await expect(cards).toHaveText(NAMES.map(() => /\d+ holes · par \d+Ages \d+\+ · \d+ min(Gentle|Moderate|Hard)/));
  for (const card of await cards.all()) {
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  }
});
