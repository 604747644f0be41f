import { sentences } from '../../core/language/catalog';
import type { Chapter, Guide, TitledText } from '../../core/teaching/guide';
import { drawWindRose } from '../drawing/wind-rose';
import { canFailChecks, FOCUS_DICE, fullFocus } from '../rules/checks';
import { CLUBS, diceOf } from '../rules/clubs';
import type { Rules } from '../rules/rulebook';
import { hasWind, WIND_DICE } from '../rules/wind';
import { type CardKind, isForPairs, isMatch } from './card-kinds';
import type { TeachingContext } from './context';
import { figuresOf } from './diagrams';
import { stepsOf } from './steps';
import { termsOf } from './terms';
import { workedHoleChapter } from './worked-hole';

export const diceNeeded = (rules: Rules): number =>
  Math.max(
    hasWind(rules) ? WIND_DICE : 1,
    rules.focus === 'rolled' ? FOCUS_DICE : 1,
    ...CLUBS.map((club) => diceOf(rules, club)),
  );

/** Explains a golfer's boxes, as far as the rules use them. */
export function accuracyAndFocus({ rules, say }: TeachingContext): TitledText[] {
  const checks = canFailChecks(rules);
  return [
    checks && { title: say('boxes.accuracy'), text: say('ready.accuracy', { numbers: rules.accuracyNumbers }) },
    fullFocus(rules) > 0 && {
      title: say('boxes.focus'),
      text: say('ready.focus', { rolled: rules.focus === 'rolled', checks }),
    },
  ].filter((each) => each !== false);
}

/** Speed golf has no turns. */
export const orderOfPlay = ({ say }: TeachingContext, kind: CardKind): TitledText[] =>
  kind === 'speed' ? [] : [{ title: say('ready.order.title'), text: say('ready.order') }];

function gettingReady(context: TeachingContext, kind: CardKind): Chapter {
  const { rules, say, palette } = context;
  return {
    kind: 'text',
    title: say('ready.title'),
    picture: hasWind(rules) ? drawWindRose(palette) : undefined,
    paragraphs: [
      sentences(say('ready.goal'), say('ready.gear', { dice: diceNeeded(rules) })),
      ...accuracyAndFocus(context),
      ...(hasWind(rules) ? [{ title: say('step.wind.title'), text: say('ready.wind') }] : []),
      ...orderOfPlay(context, kind),
    ],
  };
}

export const howItIsWon = ({ rules, say }: Pick<TeachingContext, 'rules' | 'say'>, kind: CardKind): string =>
  say(`game.${kind}`, { points: rules.parPoints });

/** Says how a tie is broken. It is empty where a tie stands. */
export function playOff({ rules, say }: TeachingContext, kind: CardKind): string {
  const isTieBroken = kind === 'stroke' || (isForPairs(kind) && !isMatch(kind));
  return isTieBroken ? say('winning.playOff', { wind: hasWind(rules), focus: fullFocus(rules) > 0 }) : '';
}

function winning(context: TeachingContext, kind: CardKind): Chapter {
  const { say } = context;
  const title = say('winning.title', { game: say(`game.${kind}.title`) });
  return { kind: 'text', title, paragraphs: [sentences(howItIsWon(context, kind), playOff(context, kind))] };
}

export const rangeRules = ({ rules, say }: TeachingContext): TitledText => ({
  title: say('range.title'),
  text: say('range.rules', { balls: rules.rangeBalls, bonus: rules.rangeBonus, letter: say('map.rangeTee') }),
});

function range(context: TeachingContext): Chapter {
  const { title, text } = rangeRules(context);
  return { kind: 'text', title, paragraphs: [text] };
}

const examples = (context: TeachingContext): Guide => [
  { kind: 'figures', title: context.say('figures.title'), figures: figuresOf(context) },
  workedHoleChapter(context),
];

/** On paper the rules themselves stand once, on the player's card. `remark` is said of them before the examples. */
export function guideBesideTheCard(context: TeachingContext, remark: string): Guide {
  const { rules, say } = context;
  const start = sentences(say('ready.goal'), say('ready.gear', { dice: diceNeeded(rules) }));
  return [
    { kind: 'text', title: say('ready.title'), paragraphs: [start, sentences(say('rules.onTheCard'), remark)] },
    ...examples(context),
  ];
}

/** The guide teaches enough to play a round. */
export function golfGuide(context: TeachingContext, kind: CardKind): Guide {
  const { say, features } = context;
  return [
    gettingReady(context, kind),
    { kind: 'steps', title: say('steps.title'), steps: stepsOf(context) },
    { kind: 'terms', title: say('ground.title'), text: say('ground.center'), terms: termsOf(context) },
    ...examples(context),
    winning(context, kind),
    ...(features.has('range') ? [range(context)] : []),
  ];
}
