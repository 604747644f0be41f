import { Film, History, LogOut, Pencil, Redo2, Save, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { pathTo } from '@/app/_shell/routes';
import type { Command } from '@/app/_ui/commands';
import { titleOf } from '@/lib/core/file/about';
import { type SavedGame, writeSavedGame } from '@/lib/work/saved-game';
import { downloadGame } from './game-file';
import type { GameRunner } from './game-runner';
import { usePlay } from './play-context';

interface Running<State> {
  /** This state is on screen. During a replay it is an earlier one. */
  readonly state: State;
  /** This many answers led to the state. */
  readonly step: number;
  readonly isReplay: boolean;
  readonly commands: readonly Command[];
}

/** Runs a game while the caller is on screen, in step with the stored one, and gives the commands that every game has. */
export function useGameRunner<State, Answer extends SavedGame['answers'][number]>(
  runner: GameRunner<State, Answer>,
): Running<State> {
  const router = useRouter();
  const { gameStore, isPlaytest, leave, showPastGames, handIn } = usePlay();
  const { states, answers, replay } = useStore(runner.store);
  useLayoutEffect(() => {
    const { gameNumber, isPlayedElsewhere } = gameStore.store.getState();
    const stop = runner.run(
      (played, discards) => gameStore.record(played as SavedGame['answers'], discards),
      isPlayedElsewhere,
    );
    const follow = (): void => {
      const now = gameStore.store.getState();
      // Another game has the slot, and a late bot's answer must not land in it.
      if (now.gameNumber !== gameNumber) stop();
      else if (now.game && now.game.answers !== runner.answers) runner.follow(now.game.answers as readonly Answer[]);
    };
    follow();
    const unsubscribe = gameStore.store.subscribe(follow);
    return () => {
      unsubscribe();
      stop();
    };
  }, [runner, gameStore]);

  const save = (): void => {
    if (gameStore.game) downloadGame(writeSavedGame(gameStore.game), titleOf(gameStore.game.design));
  };
  const step = replay?.at ?? answers.length;
  const commands: Command[] = [
    {
      id: 'take-back',
      label: 'Take back a step',
      icon: Undo2,
      keys: ['mod+z'],
      repeats: true,
      disabled: !runner.canTakeBack,
      run: () => runner.takeBack(),
    },
    {
      id: 'redo',
      label: 'Redo the step',
      icon: Redo2,
      keys: ['mod+shift+z', 'mod+y'],
      repeats: true,
      disabled: !runner.canRedo,
      run: () => runner.redo(),
    },
    { id: 'watch', label: 'Watch a replay', icon: Film, run: () => runner.watch({ at: 0, playing: true }) },
    { id: 'save-game', label: 'Save the game', icon: Save, run: save },
    { id: 'past', label: isPlaytest ? 'Past playtests' : 'Past games', icon: History, run: () => showPastGames?.() },
    {
      id: 'edit',
      label: 'Back to the editor',
      icon: Pencil,
      keys: ['p'],
      run: () => router.push(pathTo('edit', gameStore.place.id)),
    },
    {
      id: 'leave',
      label: handIn ? 'Leave the round' : isPlaytest ? 'Leave the playtest' : 'New game',
      icon: LogOut,
      run: leave,
    },
  ];
  // A slip in typing real dice has to be mended, but dice on screen would be seen ahead.
  const inAnEvent = [...(gameStore.game?.dice.real ? ['take-back', 'redo'] : []), 'watch', 'leave'];
  return {
    state: states[step],
    step,
    isReplay: replay !== null,
    commands: handIn ? commands.filter(({ id }) => inAnEvent.includes(id)) : commands,
  };
}
