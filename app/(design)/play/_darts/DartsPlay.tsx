import type { ReactNode } from 'react';
import type { Workspace } from '@/app/_store/workspace';
import type { Board } from '@/lib/darts/board/board';
import { useDesign } from '../../_frame/workspace-context';
import { useStoredGame } from '../use-stored-game';
import { DartsSetup } from './DartsSetup';
import { DartsTable } from './DartsTable';

export default function DartsPlay({ workspace }: { workspace: Workspace<Board> }): ReactNode {
  const board = useDesign(workspace);
  const { record, previous, start, onProgress, onLeave } = useStoredGame('darts-game', 'game');
  if (record === undefined) return null;
  return record ? (
    <DartsTable record={record} onProgress={onProgress} onLeave={onLeave} />
  ) : (
    <DartsSetup board={board} previous={previous} onStart={start} />
  );
}
