import { Bot, Wrench } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { usePlay } from '@/app/_play/play-context';
import type { Command } from '@/app/_ui/commands';
import { useCommands } from '@/app/_ui/use-commands';
import { serialNumberOf } from '@/lib/core/cache';
import { situationOf } from '@/lib/golf/analysis/bots/situation';
import type { TrialBall } from '@/lib/golf/analysis/bots/trial';
import { useAnalysis } from '../analysis-worker';
import { endTrial, startTrial, TRIAL_BALLS, trialSeed } from './BotTrial';
import type { Scene } from './scene';

interface DesignersTools {
  readonly areShown: boolean;
  /** A game's menu has this command, as its tools come only on request. */
  readonly toggle: readonly Command[];
  readonly isDropping: boolean;
  readonly setDropping: (isDropping: boolean) => void;
  readonly watchBots: Command;
  readonly isWatchingBots: boolean;
  /** This is undefined until the bots have played. */
  readonly trial: readonly TrialBall[] | undefined;
}

export function useDesignersTools({ game, venue }: Scene, isReplay: boolean): DesignersTools {
  const { isPlaytest, handIn } = usePlay();
  const [areWanted, setWanted] = useState(isPlaytest);
  const [wantsDrop, setDropping] = useState(false);
  const isOnHole = game.hole !== null && !isReplay;
  const mayWatch = isPlaytest && isOnHole && venue.number !== null;
  const seed = useStore(trialSeed);
  const [isDropping, isWatchingBots] = [wantsDrop && isOnHole, mayWatch && seed !== null];
  const trial = useAnalysis(
    [seed, game.shot?.setup, game.hole?.wind],
    isWatchingBots ? (api) => api.playTrial(serialNumberOf(venue.field), situationOf(game), seed ?? 0) : null,
  );
  const watchBots: Command = {
    id: 'watch-bots',
    label: `Watch bots play ${TRIAL_BALLS} balls`,
    icon: Bot,
    keys: ['b'],
    disabled: !mayWatch,
    run: startTrial,
  };
  const stop: Command = {
    id: 'stop-tool',
    label: 'Stop dropping a ball, or watching the bots',
    keys: ['escape'],
    disabled: !isDropping && !isWatchingBots,
    run: () => (isDropping ? setDropping(false) : endTrial()),
  };
  useCommands({ 'Designer’s tools': isPlaytest ? [watchBots, stop] : [stop] });
  const toggle: Command = {
    id: 'tools',
    label: `${areWanted ? 'Hide' : 'Show'} the designer’s tools`,
    icon: Wrench,
    run: () => setWanted(!areWanted),
  };
  return {
    areShown: areWanted && !isReplay,
    toggle: isPlaytest || handIn ? [] : [toggle],
    isDropping,
    setDropping,
    watchBots,
    isWatchingBots,
    trial: isWatchingBots ? trial : undefined,
  };
}
