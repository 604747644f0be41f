/** Explains a lesson, in the words and pictures of its printed page. */

import { compact } from 'es-toolkit';
import { type ReactNode, useMemo } from 'react';
import styles from '@/app/_play/play.module.css';
import { FigureView } from '@/app/_ui/GuideView';
import { Section } from '@/app/_ui/ScreenLayout';
import { FACES } from '@/lib/core/dice/odds';
import { inEnglish } from '@/lib/core/language/catalog';
import { listOr } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import { lieAt } from '@/lib/golf/course/field';
import { paletteOf } from '@/lib/golf/drawing/themes';
import type { RollNeed } from '@/lib/golf/rules/answers';
import type { Lie } from '@/lib/golf/rules/lies';
import type { Rules } from '@/lib/golf/rules/rulebook';
import type { GameSetup } from '@/lib/golf/rules/setup';
import { featuresOf, type TeachingContext } from '@/lib/golf/teaching/context';
import { hasTopic, type Lesson, lessonOf, type Topic, type TopicName, topicOf } from '@/lib/golf/teaching/lesson';
import own from './golf.module.css';
import type { Scene } from './scene';
import type { Target } from './targets';

/** These take the place of words that ask for a pencil. */
const ON_SCREEN: Partial<Record<TopicName, (rules: Rules) => string>> = {
  roll: () => 'The club’s dice are added up. The ball goes that many hexes.',
  line: () => 'The ball goes straight, in one of six directions. The yellow hexes show where it can land.',
  check: (rules) =>
    `After the distance, one more die is rolled. On a ${listOr(FACES.slice(rules.accuracyNumbers).map(String))}, the check fails, and the ball flies half as far. Sand and the green need no check.`,
  cupCheck: () => 'A putt that ends on the cup is in. One that crosses it needs a check, or the ball runs on.',
  focus: () => 'Each point of focus lets you roll a distance or a check again. Your points must last all the holes.',
  curve: ({ shortestLeg }) =>
    `Choose straight or curved before you roll. A curved shot turns once, after ${shortestLeg} hexes or more.`,
  rolledFocus: () => 'Before the round, two dice say how many points of focus each player gets.',
  direction: () => 'Each hole has a wind of its own. The arrow above the map shows which way it blows.',
};

const forScreen = (topic: Topic, { rules }: TeachingContext): Topic => ({
  ...topic,
  text: ON_SCREEN[topic.name]?.(rules) ?? topic.text,
});

function useLesson(course: Course, { rules, difficulty }: GameSetup): [Lesson, TeachingContext] {
  return useMemo(() => {
    const features = new Set(course.sheets.flatMap((sheet) => [...featuresOf(sheet, difficulty)]));
    const context = { rules, features, say: inEnglish, palette: paletteOf(course) };
    return [lessonOf(context), context];
  }, [course, rules, difficulty]);
}

/** Shows all of a lesson's pictures, before it is played. */
export function LessonPictures({ course, setup }: { course: Course; setup: GameSetup }): ReactNode {
  const [{ intro, topics, isInOrder }, context] = useLesson(course, setup);
  return (
    <Section title={isInOrder ? 'How to play' : 'New in this lesson'}>
      <p>{intro}</p>
      <div className={own.lesson}>
        {topics.map((topic) => (
          <FigureView key={topic.name} figure={forScreen(topic, context)} />
        ))}
      </div>
    </Section>
  );
}

const ROLL_TOPICS: Partial<Record<RollNeed['purpose'], TopicName>> = {
  focus: 'rolledFocus',
  direction: 'direction',
  escape: 'trees',
  distance: 'roll',
  accuracy: 'check',
  tree: 'trees',
  cup: 'cupCheck',
  wind: 'wind',
  hill: 'hill',
};

const GROUND_TOPICS: Record<Lie, readonly TopicName[]> = {
  fairway: [],
  rough: ['rough'],
  sand: ['sand'],
  trees: ['trees'],
  green: ['curvedPutt', 'cupCheck', 'putt'],
};

/** Lists the topics that could explain the step at hand, the most telling first. */
function topicsFor({ game, need, shot }: Scene, targets: readonly Target[]): (TopicName | false | undefined)[] {
  if (game.shot?.held && need.kind !== 'aim') return ['focus'];
  if (need.kind === 'roll') return [ROLL_TOPICS[need.purpose]];
  if (!shot) return [need.kind === 'tee' && 'direction'];
  if (need.kind === 'declare') return [...GROUND_TOPICS[shot.lie], 'curve', 'club'];
  const mayGetWet = targets.some(({ hex }) => lieAt(shot.setup.field, hex) === 'water');
  return [
    'wind',
    shot.maySpin && 'spin',
    ...GROUND_TOPICS[shot.lie],
    shot.lieRules.checksAccuracy && 'check',
    mayGetWet && 'water',
    'line',
  ];
}

/** Shows the picture for the step at hand: one that is new in this lesson, if any fits. */
export function Tutor({ scene, targets }: { scene: Scene; targets: readonly Target[] }): ReactNode {
  const [{ topics }, context] = useLesson(scene.game.course, scene.game.setup);
  const fitting = compact(topicsFor(scene, targets)).filter((name) => hasTopic(name, context));
  const name = fitting.find((each) => topics.some((topic) => topic.name === each)) ?? fitting[0];
  const topic = useMemo(() => name && forScreen(topicOf(name, context), context), [name, context]);
  return (
    topic && (
      <aside className={styles.tutor} aria-label="Guide">
        <FigureView figure={topic} />
      </aside>
    )
  );
}
