import { expect, test } from 'vitest';
import { distance } from '../../../../lib/core/hex/hex';
import { sum } from '../../../../lib/core/numbers';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { rerollHole } from '../../../../lib/golf/generate/generate';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { expectSound, expectWorthPlaying, generate, preset } from './support';

// Junior's hazards cost little, so a choice may stand in for them.
test.each(['Junior', 'Pro'])('a %s course carries its rules, and is worth playing under them', (name) => {
  const generated = rerollHole(generate({ holes: 4, rules: preset(name) }), 1);
  expect(rulesOf(generated.course)).toEqual(preset(name));
  expect(generated.course.records).toContain(`rules ${name},`);
  expectSound(generated.course);
  expectWorthPlaying(generated, { hasSoftHazards: name === 'Junior' });
});

test('costly water does not shorten holes until they are often aced', () => {
  expectWorthPlaying(generate({ seed: 'lakes', theme: 'lakes', holes: 6, rules: preset('Pro') }));
});

test('weaker clubs get shorter holes', () => {
  const rules = { ...RULEBOOK, woodDice: 2, ironDice: 1 };
  const [usual, weak] = [RULEBOOK, rules].map((each) => generate({ holes: 2, rules: each }).course);
  const lengthOf = (course) => sum(holesOf(course).map(({ hole }) => distance(hole.tees[0], hole.cup)));
  expect(lengthOf(weak)).toBeLessThan(lengthOf(usual));
  expect(weak.records).toContain('rules of this course');
  expectSound(weak);
});

test('rules in words are kept, and change no map', () => {
  const local = 'One free second try a round.';
  const { course } = generate({ holes: 1, rules: { ...RULEBOOK, local } });
  expect(course.rules.local).toBe(local);
  expect(course.sheets).toEqual(generate({ holes: 1 }).course.sheets);
});

test('rules under which no hole can play to its par are refused', () => {
  const rules = { ...RULEBOOK, strokeLimit: 4, pickUpScore: 4 };
  expect(() => generate({ holes: 1, par: 5, rules })).toThrow(/^Under these house rules.*higher stroke limit\.$/);
});
