import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameRunner } from '@/app/_play/game-runner';
import { CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { notify } from '@/app/_ui/notices';
import { useCommands } from '@/app/_ui/use-commands';
import { useLoaded } from '@/app/_ui/use-loaded';
import { messageOf } from '@/lib/core/words';
import { type Answer, choicesFor, KEEP } from '@/lib/golf/rules/answers';
import { answerGame, type Game, needOf } from '@/lib/golf/rules/game';
import { writeAnswer } from '@/lib/golf/rules/notation';
import { type Advice, askCaddie, reviewHole } from './advice';
import type { Scene } from './scene';
import type { Pointing } from './targets';
import { describeChoice } from './words';

/** A choice that costs fewer strokes than this is not worth a remark. */
const LEAST_REGRET = 0.02;

const hasChoice = (game: Game): boolean => choicesFor(needOf(game)).length > 1;

/** The screen offers a reroll and the next choice together, so the advice covers both. */
async function adviceFor({ game, implied, shot }: Scene): Promise<Advice> {
  const advice = await askCaddie(game);
  if (implied.length === 0 || shot?.ending || (advice.best.kind === 'focus' && advice.best.reroll)) return advice;
  const kept = answerGame(game, KEEP);
  return hasChoice(kept) ? askCaddie(kept) : advice;
}

export function Caddie({ scene, pointing }: { scene: Scene; pointing: Pointing }): ReactNode {
  const [advice, setAdvice] = useState<Advice | 'thinking' | null>(null);
  const show = (given: Advice): void => {
    setAdvice(given);
    for (const target of pointing.targets) {
      const route = target.routes.find(({ answer }) => writeAnswer(answer) === writeAnswer(given.best));
      if (route) pointing.point(target, true, route);
    }
  };
  const run = (): void => {
    setAdvice('thinking');
    adviceFor(scene).then(show, (error: unknown) => {
      setAdvice(null);
      notify(messageOf(error));
    });
  };
  const command: Command = {
    id: 'caddie',
    label: 'Ask the caddie',
    icon: Lightbulb,
    keys: ['c'],
    disabled: !hasChoice(scene.game),
    run,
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
      <strong>{describeChoice(advice.game, advice.best)}</strong>, for {outlook} on average.
    </p>
  );
}

function regretsIn(runner: GameRunner<Game, Answer>): ReturnType<typeof reviewHole> {
  const { states, answers } = runner.store.getState();
  return reviewHole(states, answers).catch(() => new Map());
}

export function HoleReview({ runner, game }: { runner: GameRunner<Game, Answer>; game: Game }): ReactNode {
  const regrets = useLoaded(regretsIn, runner);
  return [...(regrets ?? [])].map(([seat, { game: then, chosen, best, cost }]) => (
    <p key={seat} className="muted" data-testid="review">
      <Lightbulb size={14} aria-hidden /> {game.setup.players[seat].name}
      {cost < LEAST_REGRET
        ? ' made the best choices throughout.'
        : `’s costliest choice was ${describeChoice(then, chosen)} on stroke ${(then.hole?.balls[then.hole.turn].strokes ?? 0) + 1}. Choosing ${describeChoice(then, best)} saves ${cost.toFixed(2)} strokes on average.`}
    </p>
  ));
}
