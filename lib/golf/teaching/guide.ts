import { sentences } from '../../core/language/catalog';
import type { Chapter, Guide } from '../../core/teaching/guide';
import { drawWindRose } from '../drawing/wind-rose';
import { canFailChecks, FOCUS_DICE, fullFocus } from '../rules/checks';
import { CLUBS, diceOf } from '../rules/clubs';
import type { Rules } from '../rules/rulebook';
import { hasWind, WIND_DICE } from '../rules/wind';
import type { CardKind } from './card-kinds';
import { figuresOf } from './figures';
import type { Lesson } from './lesson';
import { stepsOf } from './steps';
import { termsOf } from './terms';
import { workedHoleChapter } from './worked-hole';

export const diceNeeded = (rules: Rules): number =>
  Math.max(
    hasWind(rules) ? WIND_DICE : 1,
    rules.focus === 'rolled' ? FOCUS_DICE : 1,
    ...CLUBS.map((club) => diceOf(rules, club)),
  );

function gettingReady({ rules, say, palette }: Lesson, kind: CardKind): Chapter {
  const checks = canFailChecks(rules);
  return {
    kind: 'text',
    title: say('ready.title'),
    picture: hasWind(rules) ? drawWindRose(palette) : undefined,
    paragraphs: [
      sentences(say('ready.goal'), say('ready.gear', { dice: diceNeeded(rules) })),
      checks && { title: say('boxes.accuracy'), text: say('ready.accuracy', { numbers: rules.accuracyNumbers }) },
      fullFocus(rules) > 0 && {
        title: say('boxes.focus'),
        text: say('ready.focus', { rolled: rules.focus === 'rolled', checks }),
      },
      hasWind(rules) && { title: say('step.wind.title'), text: say('ready.wind') },
      kind !== 'speed' && { title: say('ready.order.title'), text: say('ready.order') },
    ].filter((each) => each !== false),
  };
}

export const howItIsWon = ({ rules, say }: Pick<Lesson, 'rules' | 'say'>, kind: CardKind): string =>
  say(`game.${kind}`, { points: rules.parPoints });

function winning(lesson: Lesson, kind: CardKind): Chapter {
  const { say } = lesson;
  const isTieBroken = kind === 'stroke' || kind === 'foursomes' || kind === 'four-ball';
  return {
    kind: 'text',
    title: say('winning.title', { game: say(`game.${kind}.title`) }),
    paragraphs: [
      sentences(
        howItIsWon(lesson, kind),
        isTieBroken && say('winning.playOff', { wind: hasWind(lesson.rules), focus: fullFocus(lesson.rules) > 0 }),
      ),
    ],
  };
}

function range({ rules, say }: Lesson): Chapter {
  const values = { balls: rules.rangeBalls, bonus: rules.rangeBonus, letter: say('map.rangeTee') };
  return { kind: 'text', title: say('range.title'), paragraphs: [say('range.rules', values)] };
}

/** The guide teaches enough to play a round. */
export function golfGuide(lesson: Lesson, kind: CardKind): Guide {
  const { say, features } = lesson;
  return [
    gettingReady(lesson, kind),
    { kind: 'steps', title: say('steps.title'), steps: stepsOf(lesson) },
    { kind: 'terms', title: say('ground.title'), terms: termsOf(lesson) },
    { kind: 'figures', title: say('figures.title'), figures: figuresOf(lesson) },
    workedHoleChapter(lesson),
    winning(lesson, kind),
    ...(features.has('range') ? [range(lesson)] : []),
  ];
}
