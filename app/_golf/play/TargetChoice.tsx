import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Controls, MainAction } from '@/app/_play/Prompt';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { useCommands } from '@/app/_ui/use-commands';
import type { Weighted } from '@/lib/core/dice/odds';
import { hexName } from '@/lib/core/hex/names';
import { capitalize, percent } from '@/lib/core/words';
import { lieAt } from '@/lib/golf/course/field';
import type { Answer } from '@/lib/golf/rules/answers';
import { crossesCup } from '@/lib/golf/rules/flight';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import { describePlace } from '@/lib/golf/rules/narration';
import styles from './golf.module.css';
import type { Scene } from './scene';
import type { Pointing, Route, Target } from './targets';

function actionFor({ shot }: Scene, { hex }: Target, { answer, flight }: Route): string {
  if (!shot) return `Tee off from ${hexName(hex)}`;
  if (answer.kind === 'spin') return answer.direction === null ? 'No spin' : `Spin to ${hexName(hex)}`;
  return crossesCup(flight) ? 'Putt through the cup' : `Land ${describePlace(shot, hex)}`;
}

function summarize({ venue: { field } }: Scene, possibleEnds: readonly Weighted<PossibleEnd>[]): string {
  const chances = new Map<string, number>();
  for (const { value, chance } of possibleEnds) {
    const name = value.ending === 'holed' ? 'holed' : (lieAt(field, value.hex) ?? 'out of bounds');
    chances.set(name, chance + (chances.get(name) ?? 0));
  }
  return [...chances]
    .sort((a, b) => b[1] - a[1])
    .map(([name, chance]) => `${capitalize(name)} ${percent(chance)}`)
    .join(' · ');
}

interface TargetChoiceProps {
  scene: Scene;
  pointing: Pointing;
  possibleEnds: readonly Weighted<PossibleEnd>[];
  give: (answer: Answer) => void;
}

/** Does by buttons and keys what pointing at the map does. */
export function TargetChoice({ scene, pointing, possibleEnds, give }: TargetChoiceProps): ReactNode {
  const { targets, point } = pointing;
  const [target, route] = [pointing.target as Target, pointing.route as Route];
  const beside = <T,>(items: readonly T[], item: T, by: number): T =>
    items[(items.indexOf(item) + by + items.length) % items.length];
  const commands: Command[] = [
    {
      id: 'previous',
      label: 'Previous hex',
      icon: ChevronLeft,
      keys: ['arrowleft'],
      repeats: true,
      run: () => point(beside(targets, target, -1), true),
    },
    {
      id: 'next',
      label: 'Next hex',
      icon: ChevronRight,
      keys: ['arrowright'],
      repeats: true,
      run: () => point(beside(targets, target, 1), true),
    },
    {
      id: 'route',
      label: 'Other path to the hex',
      keys: ['arrowdown', 'arrowup'],
      run: () => point(target, true, beside(target.routes, route, 1)),
    },
  ];
  useCommands({ Aiming: commands });
  return (
    <>
      <Controls>
        <div className="row">
          <CommandButton command={commands[0]} look="plain" />
          <MainAction label={actionFor(scene, target, route)} run={() => give(route.answer)} />
          <CommandButton command={commands[1]} look="plain" />
        </div>
        {possibleEnds.length > 0 && (
          <p className="muted" data-testid="forecast">
            {scene.shot?.lieRules.wind === 'none' ? 'In the end' : 'After the wind'}: {summarize(scene, possibleEnds)}
          </p>
        )}
      </Controls>
      {scene.shot && crossesCup(route.flight) && (
        <p className="muted">
          It drops if the cup check passes. If not, it ends {describePlace(scene.shot, target.hex)}.
        </p>
      )}
      {target.routes.length === 1 && route.label && <p className="muted">{route.label}</p>}
      {target.routes.length > 1 &&
        target.routes.map((each) => (
          <Button
            key={each.label}
            className={styles.route}
            aria-pressed={each === route}
            onClick={() => point(target, true, each)}
          >
            {each.label}
          </Button>
        ))}
    </>
  );
}
