/** Explains each step of a guided hole, in the words and pictures of the printed rules. */

import { type ReactNode, useMemo } from 'react';
import styles from '@/app/_play/play.module.css';
import { pathTo } from '@/app/_shell/routes';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { FigureView, TermView } from '@/app/_ui/GuideView';
import { Link } from '@/app/_ui/Link';
import { inEnglish } from '@/lib/core/language/catalog';
import { listOr } from '@/lib/core/words';
import { paletteOf } from '@/lib/golf/drawing/themes';
import type { RollNeed } from '@/lib/golf/rules/answers';
import type { Shot } from '@/lib/golf/rules/shot';
import { featuresOf } from '@/lib/golf/teaching/context';
import { figuresOf } from '@/lib/golf/teaching/diagrams';
import type { ExampleName } from '@/lib/golf/teaching/examples';
import { type StepName, stepsOf } from '@/lib/golf/teaching/steps';
import { type TermName, termsOf } from '@/lib/golf/teaching/terms';
import type { Scene } from './scene';

interface Topic {
  readonly step?: StepName;
  readonly figure?: ExampleName;
  readonly term?: TermName;
  /** These words take the place of the step's own. */
  readonly words?: string;
}

function topicOfRoll({ purpose }: RollNeed, shot: Shot | null): Topic {
  const passing = `A check is one die. Yours passes on ${listOr((shot?.setup.accuracy ?? []).map(String))}.`;
  const topics: Record<RollNeed['purpose'], Topic> = {
    order: {},
    focus: { words: 'You get six focus points, less the difference of two dice. They last the whole round.' },
    direction: { words: 'One die says which way the wind blows on this hole: 1 is north, and so on clockwise.' },
    escape: { step: 'club', term: 'trees', words: `To get out of the trees, pass a check first. ${passing}` },
    distance: { step: 'roll', term: shot?.lie },
    accuracy: { step: 'check', words: `${passing} If it fails, the ball flies half as far, rounded up.` },
    tree: { step: 'draw', figure: 'trees', words: passing },
    cup: { step: 'draw', figure: 'putt', words: passing },
    wind: { step: 'wind', figure: 'wind' },
    hill: { step: 'hill', figure: 'hill' },
  };
  return topics[purpose];
}

function topicOf({ need, shot }: Scene): Topic {
  switch (need.kind) {
    case 'roll':
      return topicOfRoll(need, shot);
    case 'tee':
      return {
        words:
          'Get the ball into the cup under your flag in as few strokes as you can. Dice say how far it flies, and you say where.',
      };
    case 'declare':
      return {
        step: 'club',
        term: shot?.lie,
        figure: shot?.lie === 'green' ? 'putt' : undefined,
        words:
          'The ground under the ball says which clubs you may use. More dice fly farther. A straight shot keeps to one of six directions, and a curved one turns once.',
      };
    case 'aim':
      return {
        step: 'draw',
        figure: shot?.shape === 'curved' ? 'curve' : 'straight',
        words: 'The lit hexes are all that this shot can reach. On paper, you draw the line.',
      };
    case 'spin':
      return { step: 'spin', figure: 'spin', words: 'Think of the wind: it comes next.' };
    case 'gimme':
      return { step: 'count', term: 'green', words: 'This close, no dice are needed.' };
    default:
      return {
        step: 'count',
        figure: shot?.ending === 'water' ? 'drop' : undefined,
        term: shot?.ending === 'out' ? 'out' : undefined,
      };
  }
}

function Farewell(): ReactNode {
  const { id } = useWorkspace();
  return (
    <p>
      That is the whole game. Now <Link href={pathTo('play', id)}>play a round</Link>, or{' '}
      <Link href={pathTo('print', id)}>print this course</Link> for the table.
    </p>
  );
}

export default function Tutor({ scene }: { scene: Scene }): ReactNode {
  const { rules, difficulty } = scene.game.setup;
  const { sheet } = scene.venue;
  const palette = paletteOf(scene.game.course);
  const { steps, figures, terms } = useMemo(() => {
    const lesson = { rules, features: featuresOf(sheet, difficulty), say: inEnglish, palette };
    return { steps: stepsOf(lesson), figures: figuresOf(lesson), terms: termsOf(lesson) };
  }, [rules, sheet, difficulty, palette]);
  const isOver = scene.need.kind === 'nothing' && !scene.shot;
  const topic = isOver ? {} : topicOf(scene);
  const step = steps.find(({ name }) => name === topic.step);
  const figure = figures.find(({ name }) => name === topic.figure);
  const term = terms.find(({ name }) => name === topic.term);
  return (
    <aside className={`stack ${styles.tutor}`} aria-label="Guide">
      {step && (
        <ol aria-label="The order of a shot">
          {steps.map((each) => (
            <li key={each.name} aria-current={each === step ? 'step' : undefined}>
              {each.title}
            </li>
          ))}
        </ol>
      )}
      {isOver ? <Farewell /> : <p>{topic.words ?? step?.text}</p>}
      {term && <TermView term={term} />}
      {figure && <FigureView figure={figure} />}
    </aside>
  );
}
