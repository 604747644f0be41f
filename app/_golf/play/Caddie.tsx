import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { notify } from '@/app/_ui/notices';
import { useCommands } from '@/app/_ui/use-commands';
import { hexName } from '@/lib/core/hex/names';
import { messageOf } from '@/lib/core/words';
import { choicesFor, KEEP } from '@/lib/golf/rules/answers';
import { answerGame, type Game, needOf } from '@/lib/golf/rules/game';
import { type Advice, askCaddie } from './advice';
import type { Scene } from './scene';
import { isSpun, type Route, readyToSpin, routeOf } from './targets';
import type { Pointing } from './use-pointing';
import { describeChoice } from './words';

const hasChoice = (game: Game): boolean => choicesFor(needOf(game)).length > 1;

/** The screen offers a reroll and the next choice together, so the advice covers both. */
async function adviceFor({ game, implied, shot }: Scene): Promise<Advice> {
  const advice = await askCaddie(game);
  if (implied.length === 0 || shot?.ending || (advice.best.kind === 'focus' && advice.best.reroll)) return advice;
  const kept = answerGame(game, KEEP);
  return hasChoice(kept) ? askCaddie(kept) : advice;
}

/** The screen offers an aim and its spin together too. */
async function withRoute(scene: Scene, advice: Advice): Promise<Advice & { route: Route | null }> {
  const landed = scene.shot && readyToSpin(scene.shot, advice.best);
  const spin = landed ? (await askCaddie({ ...advice.game, shot: landed })).best : undefined;
  return { ...advice, route: routeOf(scene, advice.best, spin) };
}

export function Caddie({ scene, pointing }: { scene: Scene; pointing: Pointing }): ReactNode {
  const [advice, setAdvice] = useState<Awaited<ReturnType<typeof withRoute>> | 'thinking' | null>(null);
  const run = async (): Promise<void> => {
    setAdvice('thinking');
    try {
      const given = await withRoute(scene, await adviceFor(scene));
      const target = pointing.targets.find(({ hex }) => hex === given.route?.hex);
      if (target && given.route) pointing.point(target, true, given.route);
      setAdvice(given);
    } catch (error) {
      setAdvice(null);
      notify(messageOf(error));
    }
  };
  const command: Command = {
    id: 'caddie',
    label: 'Ask the caddie',
    icon: Lightbulb,
    keys: ['c'],
    disabled: !hasChoice(scene.game),
    run: () => void run(),
  };
  useCommands({ Caddie: [command] });
  if (command.disabled) return null;
  if (advice === null) return <CommandButton command={command} withText look="quiet" />;
  if (advice === 'thinking') return <p className="muted">The caddie is thinking…</p>;
  const outlook =
    scene.venue.number === null
      ? `${(-advice.value).toFixed(2)} points for this ball`
      : `a score of ${advice.value.toFixed(2)}`;
  return (
    <p data-testid="advice">
      <Lightbulb size={14} aria-hidden /> The caddie would choose{' '}
      <strong>
        {describeChoice(advice.game, advice.best)}
        {advice.route && isSpun(advice.route) && ` with spin to ${hexName(advice.route.hex)}`}
      </strong>
      , for {outlook} on average.
    </p>
  );
}
