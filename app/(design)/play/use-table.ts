import { Film, LogOut, Pencil, Save, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { pathTo } from '@/app/_shell/routes';
import { download } from '@/app/_store/files';
import type { Command } from '@/app/_ui/commands';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { type SavedGame, writeSavedGame } from '@/lib/design/saved-game';
import { useWorkspace } from '../_frame/workspace-context';
import type { GameTable } from './game-table';

/** What a game's screen is given. */
export interface GameProps<Record extends SavedGame> {
  readonly record: Record;
  /** Stores the game as it goes on. */
  readonly onProgress: (record: Record) => void;
  readonly onLeave: () => void;
}

interface Running<State> {
  /** The state on screen, which during a replay is an earlier one. */
  readonly state: State;
  /** How many answers led to it. */
  readonly step: number;
  readonly isReplay: boolean;
  readonly commands: readonly Command[];
}

/** Runs a table while the caller is on screen, and gives the commands that every game has. */
export function useTable<State, Record extends SavedGame>(
  table: GameTable<State, Record['answers'][number]>,
  { record, onProgress, onLeave }: GameProps<Record>,
): Running<State> {
  const router = useRouter();
  const workspace = useWorkspace();
  const { states, answers, replay } = useStore(table.store);
  useEffect(() => table.run(), [table]);
  useEffect(() => onProgress({ ...record, answers }), [record, answers, onProgress]);

  const save = (): void =>
    download(
      writeSavedGame({ ...record, answers } as SavedGame),
      fileNameFor(titleOf(record.design), 'game.json'),
      'application/json',
    );
  const lastChoice = table.lastChoice();
  const step = replay?.at ?? answers.length;
  return {
    state: states[step],
    step,
    isReplay: replay !== null,
    commands: [
      {
        id: 'take-back',
        label: 'Take back a step',
        icon: Undo2,
        keys: ['mod+z'],
        disabled: lastChoice < 0,
        run: () => table.rewindTo(lastChoice),
      },
      { id: 'watch', label: 'Watch a replay', icon: Film, run: () => table.watch({ at: 0, playing: true }) },
      { id: 'save-game', label: 'Save the game', icon: Save, run: save },
      {
        id: 'edit',
        label: 'Back to the editor',
        icon: Pencil,
        keys: ['p'],
        run: () => router.push(pathTo('edit', workspace.id)),
      },
      { id: 'leave', label: 'New game', icon: LogOut, run: onLeave },
    ],
  };
}
