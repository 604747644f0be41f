/** Teaches the rules a few at a time. Each topic is one picture, and a lesson shows those of the highest stage that its course has. */
import type { Picture } from '../../core/drawing/shapes';
import { type PhraseKey, type PhraseValues, sentences } from '../../core/language/catalog';
import type { Illustrated } from '../../core/teaching/guide';
import { canFailChecks, fullFocus } from '../rules/checks';
import { hasWind } from '../rules/wind';
import type { CourseFeature, TeachingContext } from './context';
import { playedFigure } from './diagrams';
import type { ExampleName } from './examples';
import {
  curvedPutt,
  otherHolesGrass,
  rollingForFocus,
  shotFromRough,
  shotFromSand,
  spendingFocus,
  straightShot,
  windRose,
} from './lesson-pictures';
import { stepPicture } from './step-pictures';
import type { StepName } from './steps';

interface TopicSource {
  readonly title: PhraseKey;
  readonly draw: (context: TeachingContext) => Picture;
  /** Without this, every course has the topic. */
  readonly applies?: (context: TeachingContext) => boolean;
}

const step = (name: StepName) => (context: TeachingContext) => stepPicture(name, context);
const figure = (name: ExampleName) => (context: TeachingContext) => playedFigure(name, context).picture;
const has = (feature: CourseFeature) => (context: TeachingContext) => context.features.has(feature);
const hasChecks = ({ rules }: TeachingContext): boolean => canFailChecks(rules);
const isWindy = ({ rules }: TeachingContext): boolean => hasWind(rules);

const TOPICS = {
  club: { title: 'lesson.club.title', draw: step('club') },
  roll: { title: 'lesson.roll.title', draw: step('roll') },
  line: { title: 'lesson.line.title', draw: straightShot },
  putt: { title: 'lesson.putt.title', draw: figure('putt'), applies: (context) => !hasChecks(context) },
  rough: { title: 'ground.rough.title', draw: shotFromRough, applies: ({ rules }) => rules.roughPenalty > 0 },
  areas: { title: 'ground.areas.title', draw: otherHolesGrass, applies: has('areas') },
  sand: { title: 'ground.sand.title', draw: shotFromSand, applies: has('sand') },
  water: { title: 'ground.water.title', draw: figure('drop'), applies: has('water') },
  check: { title: 'step.check.title', draw: step('check'), applies: hasChecks },
  cupCheck: { title: 'figure.putt.title', draw: figure('putt'), applies: hasChecks },
  trees: {
    title: 'ground.trees.title',
    draw: figure('trees'),
    applies: (context) => hasChecks(context) && context.features.has('trees'),
  },
  focus: {
    title: 'boxes.focus',
    draw: (context) => spendingFocus(context, fullFocus(context.rules)),
    applies: ({ rules }) => fullFocus(rules) > 0,
  },
  curve: { title: 'figure.curve.title', draw: figure('curve'), applies: ({ rules }) => rules.curves },
  curvedPutt: { title: 'lesson.curvedPutt.title', draw: curvedPutt, applies: ({ rules }) => rules.curves },
  spin: { title: 'step.spin.title', draw: figure('spin'), applies: ({ rules }) => rules.spin },
  rolledFocus: { title: 'boxes.focus', draw: rollingForFocus, applies: ({ rules }) => rules.focus === 'rolled' },
  direction: { title: 'lesson.direction.title', draw: windRose, applies: isWindy },
  wind: { title: 'step.wind.title', draw: figure('wind'), applies: isWindy },
  hill: { title: 'step.hill.title', draw: figure('hill'), applies: has('hill') },
} satisfies Record<string, TopicSource>;

export type TopicName = keyof typeof TOPICS;

const STAGES: readonly (readonly TopicName[])[] = [
  ['club', 'roll', 'line', 'putt'],
  ['rough', 'areas', 'sand', 'water'],
  ['check', 'cupCheck', 'trees', 'focus'],
  ['curve', 'curvedPutt', 'spin'],
  ['rolledFocus', 'direction', 'wind', 'hill'],
];

export interface Topic extends Illustrated {
  readonly name: TopicName;
}

const factsOf = ({ rules }: TeachingContext): PhraseValues => ({
  gimme: rules.gimmeHexes,
  penalty: rules.roughPenalty,
  fluff: rules.fluffsUpTo.rough,
  water: rules.waterCost,
  out: rules.outCost,
  numbers: rules.accuracyNumbers,
  checks: canFailChecks(rules),
  leg: rules.shortestLeg,
  light: rules.wind === 'light',
  putts: rules.windAfterPutts,
  limit: rules.strokeLimit,
  score: rules.pickUpScore,
  more: rules.pickUpScore > rules.strokeLimit,
});

export const hasTopic = (name: TopicName, context: TeachingContext): boolean =>
  (TOPICS[name] as TopicSource).applies?.(context) ?? true;

export function topicOf(name: TopicName, context: TeachingContext): Topic {
  const { title, draw } = TOPICS[name];
  const { say } = context;
  return { name, title: say(title), text: say(`lesson.${name}`, factsOf(context)), picture: draw(context) };
}

export interface Lesson {
  /** This says what the game is about, or that the earlier lessons still hold, and when a hole is over. */
  readonly intro: string;
  readonly topics: readonly Topic[];
  /** The first lesson's topics are the steps of a shot. */
  readonly isInOrder: boolean;
}

export function lessonOf(context: TeachingContext): Lesson {
  const { say } = context;
  const stages = STAGES.map((names) => names.filter((name) => hasTopic(name, context)));
  const stage = stages.findLastIndex(({ length }) => length > 0);
  return {
    intro: sentences(say(stage === 0 ? 'lesson.goal' : 'lesson.asBefore'), say('lesson.limit', factsOf(context))),
    topics: stages[stage].map((name) => topicOf(name, context)),
    isInOrder: stage === 0,
  };
}
