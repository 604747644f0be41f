import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameRunner } from '@/app/_play/game-runner';
import { usePlay } from '@/app/_play/play-context';
import { Button } from '@/app/_ui/Button';
import { useLoaded } from '@/app/_ui/use-loaded';
import type { Answer } from '@/lib/golf/rules/answers';
import type { Game } from '@/lib/golf/rules/game';
import { reviewHole } from './advice';
import { describeChoice } from './words';

/** A choice that costs fewer strokes than this is not worth a remark. */
const LEAST_REGRET = 0.02;

interface ReviewProps {
  runner: GameRunner<Game, Answer>;
  game: Game;
}

function regretsIn(runner: GameRunner<Game, Answer>): ReturnType<typeof reviewHole> {
  const { states, answers } = runner.store.getState();
  return reviewHole(states, answers).catch(() => new Map());
}

function Regrets({ runner, game }: ReviewProps): ReactNode {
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

/** A designer gets the review unasked. Players, who may not want to hear of their mistakes, get it on request. */
export function HoleReview(props: ReviewProps): ReactNode {
  const [isWanted, setWanted] = useState(usePlay().isPlaytest);
  return isWanted ? (
    <Regrets {...props} />
  ) : (
    <Button icon={Lightbulb} look="quiet" onClick={() => setWanted(true)}>
      Ask the caddie how it went
    </Button>
  );
}
