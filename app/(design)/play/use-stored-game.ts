import { useCallback, useEffect, useState } from 'react';
import { type GameSlot, keepGame, loadGame } from '@/app/_store/games';
import { dismissToast, notify } from '@/app/_ui/notices';
import type { SavedGame } from '@/lib/design/saved-game';
import { useWorkspace } from '../_frame/workspace-context';

export interface StoredGame<Record> {
  /** The game as it was opened or started; undefined while it loads, null if there is none. */
  readonly record: Record | null | undefined;
  /** The last game that was left, whose set-up the next one can start from. */
  readonly previous: Record | null;
  readonly start: (record: Record) => void;
  readonly onProgress: (record: Record) => void;
  readonly onLeave: () => void;
}

export function useStoredGame<Kind extends SavedGame['kind']>(
  kind: Kind,
  slot: GameSlot,
): StoredGame<Extract<SavedGame, { kind: Kind }>> {
  type Record = Extract<SavedGame, { kind: Kind }>;
  const workspace = useWorkspace();
  const [record, setRecord] = useState<Record | null>();
  const [previous, setPrevious] = useState<Record | null>(null);
  useEffect(() => {
    void loadGame(workspace, slot).then((game) => setRecord(game?.kind === kind ? (game as Record) : null));
  }, [workspace, slot, kind]);
  const onLeave = async (): Promise<void> => {
    const left = (await loadGame(workspace, slot)) as Record;
    keepGame(workspace, slot, null);
    setPrevious(left);
    setRecord(null);
    notify('You left the game.', { label: 'Go back to it', run: () => setRecord(left) });
  };
  const start = (started: Record): void => {
    dismissToast();
    setRecord(started);
  };
  return {
    record,
    previous,
    start,
    onProgress: useCallback((game) => keepGame(workspace, slot, game), [workspace, slot]),
    onLeave,
  };
}
