/** Explains a lesson, in the words and pictures of its printed page. */

import { type ReactNode, useMemo } from 'react';
import styles from '@/app/_play/play.module.css';
import { FigureView } from '@/app/_ui/GuideView';
import { Section } from '@/app/_ui/ScreenLayout';
import { inEnglish } from '@/lib/core/language/catalog';
import type { Course } from '@/lib/golf/course/course';
import { paletteOf } from '@/lib/golf/drawing/themes';
import type { GameSetup } from '@/lib/golf/rules/setup';
import { featuresOf, type TeachingContext } from '@/lib/golf/teaching/context';
import { hasTopic, type Lesson, lessonOf, type TopicName, topicOf } from '@/lib/golf/teaching/lesson';
import own from './golf.module.css';
import type { Scene } from './scene';

function useLesson(course: Course, { rules, difficulty }: GameSetup): [Lesson, TeachingContext] {
  return useMemo(() => {
    const features = new Set(course.sheets.flatMap((sheet) => [...featuresOf(sheet, difficulty)]));
    const context = { rules, features, say: inEnglish, palette: paletteOf(course) };
    return [lessonOf(context), context];
  }, [course, rules, difficulty]);
}

/** Shows all of a lesson's pictures, before it is played. */
export function LessonPictures({ course, setup }: { course: Course; setup: GameSetup }): ReactNode {
  const [{ intro, topics, isInOrder }] = useLesson(course, setup);
  return (
    <Section title={isInOrder ? 'How to play' : 'New in this lesson'}>
      <p>{intro}</p>
      <div className={own.lesson}>
        {topics.map((topic) => (
          <FigureView key={topic.name} figure={topic} />
        ))}
      </div>
    </Section>
  );
}

/** Lists the topics that could explain the step at hand, the most telling first. */
function topicsFor({ game, need, shot }: Scene): TopicName[] {
  if (!shot)
    return need.kind === 'roll' && need.purpose === 'focus'
      ? ['rolledFocus']
      : game.hole || need.kind === 'roll'
        ? ['direction']
        : [];
  const ground: TopicName[] = shot.lie === 'green' || shot.lie === 'fairway' ? [] : [shot.lie];
  const putts: TopicName[] = shot.lie === 'green' ? ['curvedPutt', 'cupCheck', 'putt'] : [];
  if (game.shot?.held && need.kind !== 'aim') return ['focus'];
  if (need.kind === 'declare') return [...putts, ...ground, 'curve', 'club'];
  if (need.kind === 'spin') return ['spin'];
  if (need.kind === 'roll') {
    const topics = { escape: 'trees', tree: 'trees', distance: 'roll', accuracy: 'check', cup: 'cupCheck' } as const;
    return [topics[need.purpose as keyof typeof topics] ?? need.purpose];
  }
  const checked: TopicName[] = shot.lieRules.checksAccuracy ? ['check', 'water'] : [];
  return ['wind', ...putts, ...(shot.maySpin ? (['spin'] as const) : []), ...ground, ...checked, 'line'];
}

/** Shows the picture for the step at hand: one that is new in this lesson, if any fits. */
export function Tutor({ scene }: { scene: Scene }): ReactNode {
  const [{ topics }, context] = useLesson(scene.game.course, scene.game.setup);
  const fitting = topicsFor(scene).filter((name) => hasTopic(name, context));
  const name = fitting.find((each) => topics.some((topic) => topic.name === each)) ?? fitting[0];
  const topic = useMemo(() => name && topicOf(name, context), [name, context]);
  return (
    topic && (
      <aside className={styles.tutor} aria-label="Guide">
        <FigureView figure={topic} />
      </aside>
    )
  );
}
