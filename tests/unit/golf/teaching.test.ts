import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../../../lib/core/hex/grid';
import { distance, rowOf } from '../../../lib/core/hex/hex';
import { inEnglish } from '../../../lib/core/language/catalog';
import { lieAt } from '../../../lib/golf/course/field';
import { MAP_PALETTES } from '../../../lib/golf/drawing/palette';
import { movesOf } from '../../../lib/golf/rules/forecast';
import { rulesOf } from '../../../lib/golf/rules/house-rules';
import { RULEBOOK } from '../../../lib/golf/rules/rulebook';
import { EVERY_FEATURE } from '../../../lib/golf/teaching/context';
import { figuresOf } from '../../../lib/golf/teaching/diagrams';
import { exampleOf } from '../../../lib/golf/teaching/examples';
import { workedHole, workedHoleChapter } from '../../../lib/golf/teaching/worked-hole';
import { holds } from '../support';
import { anyHouseRules } from './support';

const lessonUnder = (changes) => ({
  rules: { ...RULEBOOK, ...changes },
  features: EVERY_FEATURE,
  say: inEnglish,
  palette: MAP_PALETTES.color,
});
const causesOf = (shot) =>
  movesOf(shot)
    .map(({ cause }) => cause)
    .join(' ');

/** What each picture has to show, whatever the rules. */
const POINTS = {
  straight: ([shot]) => distance(shot.setup.from, shot.ball) === shot.distance,
  curve: ([shot]) => shot.shape === 'curved' && rowOf(shot.ball) === rowOf(shot.setup.from),
  spin: ([shot]) => causesOf(shot) === 'flight spin',
  wind: ([shot]) => causesOf(shot) === 'flight wind',
  hill: ([shot]) => causesOf(shot) === 'flight hill',
  trees: (shots) => shots.map(({ setup, ball }) => lieAt(setup.field, ball)).join() === 'rough,trees',
  drop: ([shot]) => shot.ending === 'water' && shot.ball !== shot.setup.from,
  putt: ([shot]) => shot.ending === 'holed' && shot.distance > distance(shot.setup.from, shot.ball),
};

test('under any rules, every picture makes its point within its frame', () => {
  holds(
    fc.property(anyHouseRules, (changes) => {
      const rules = rulesOf({ rules: changes });
      for (const { name } of figuresOf(lessonUnder(rules))) {
        const { sheet, shots } = exampleOf(name, rules);
        expect(POINTS[name](shots), name).toBe(true);
        expect(
          shots
            .flatMap(movesOf)
            .flatMap(({ way }) => way)
            .every((hex) => contains(sheet, hex)),
          name,
        ).toBe(true);
      }
    }),
    60,
  );
}, 30_000);

test('under any rules, the worked hole is one ball that is holed with a putt', () => {
  holds(
    fc.property(anyHouseRules, (changes) => {
      const { sheet, shots } = workedHole(rulesOf({ rules: changes }));
      expect(shots.map(({ setup }) => setup.from)).toEqual([sheet.holes[0].tees[0], shots[0].ball, shots[1].ball]);
      expect(shots.map(({ club, ending }) => `${club} ${ending}`)).toEqual(['wood rest', 'iron rest', 'putter holed']);
    }),
    100,
  );
}, 30_000);

test('captions and dice follow the house rules', () => {
  const caption = (changes, name) => figuresOf(lessonUnder(changes)).find((figure) => figure.name === name).text;
  expect(caption({}, 'wind')).toContain('5 and 2, so the ball drifts 3 hexes');
  expect(caption({ wind: 'light' }, 'wind')).toContain('5 and 2, so the ball drifts 1 hex ');
  expect(caption({ waterCost: 3 }, 'drop')).toContain('counts as 3\u00a0strokes');
  const told = (changes) =>
    workedHoleChapter(lessonUnder(changes)).turns.map((beats) =>
      beats.map(({ dice, text }) => `${dice.join('')} ${text}`.trim()).join('; '),
    );
  expect(told({})).toEqual([
    'Wood, curved:; 443 distance 11; 4 check passed; spin 1; 53 wind 2',
    'Iron, straight:; 11 distance 2; spend focus to reroll:; 54 distance 9; 6 check failed, so only 5; 44 wind 0',
    'Putt, straight:; 4 distance 4; 4 over the cup, check passed; In the cup, in 3 strokes!',
  ]);
  expect(told({ woodDice: 2, wind: 'none', curves: false, spin: false, accuracyNumbers: 6 })[0]).toBe(
    'Wood:; 43 distance 7',
  );
});
