import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Controls, MainAction } from '@/app/_play/Prompt';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { useCommands } from '@/app/_ui/use-commands';
import type { Weighted } from '@/lib/core/dice/odds';
import { canFailChecks } from '@/lib/golf/rules/checks';
import { crossesCup } from '@/lib/golf/rules/flight';
import type { PossibleEnd } from '@/lib/golf/rules/forecast';
import { describePlace } from '@/lib/golf/rules/narration';
import { describeAction, describeForecast, describeRoute, leadsAway } from './aim-words';
import styles from './golf.module.css';
import type { Scene } from './scene';
import type { Route, Target } from './targets';
import type { Pointing } from './use-pointing';

interface TargetChoiceProps {
  scene: Scene;
  pointing: Pointing;
  possibleEnds: readonly Weighted<PossibleEnd>[];
  play: (route: Route) => void;
}

/** Does by buttons and keys what pointing at the map does. */
export function TargetChoice({ scene: { shot }, pointing, possibleEnds, play }: TargetChoiceProps): ReactNode {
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
        {shot && possibleEnds.length > 0 && (
          <p className="muted" data-testid="forecast">
            {describeForecast(shot, possibleEnds)}
            {target === pointing.suggested && leadsAway(shot, route) && ' That looks safer than going for the cup.'}
          </p>
        )}
        <div className="row">
          <CommandButton command={commands[0]} look="plain" />
          <MainAction label={describeAction(shot, route)} run={() => play(route)} />
          <CommandButton command={commands[1]} look="plain" />
        </div>
      </Controls>
      {shot && crossesCup(route.flight) && canFailChecks(shot.setup.rules) && (
        <p className="muted">One more die says whether it drops. If not, it ends {describePlace(shot, target.hex)}.</p>
      )}
      {target.routes.length > 1 &&
        target.routes.map((each) => (
          <Button
            key={each.risks}
            className={styles.route}
            aria-pressed={each.risks === route.risks}
            onClick={() => point(target, true, each)}
          >
            {describeRoute(each)}
          </Button>
        ))}
    </>
  );
}
