import { useMemo, useState } from 'react';
import { notify } from '@/app/_ui/notices';
import type { Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import { linesKeyOf } from '@/lib/darts/board/faces';
import { type Layout, layoutKeyOf, withLayout } from '@/lib/darts/board/layout';
import type { DartsApi } from './analysis.worker';

/** Only these boards may be asked for their faces, as any other would be cut on the spot and block the page. */
export interface LaidOut {
  /** This is the board as it is now. It is null while a worker cuts its shapes. */
  readonly current: Board | null;
  /** This is the last board that was laid out, if any. */
  readonly latest: Board | null;
}

interface Found {
  readonly key: string;
  readonly board: Board;
  readonly layout: Layout;
}

/** The next screen mostly shows the same board, and then starts with this. */
let lastFound: Found | undefined;

/** Has a worker lay a board out. Rings alone need no cutting, and so are there at once. */
export function useLaidOut(worker: LazyWorker<DartsApi>, board: Board): LaidOut {
  const hasShapes = drawnAreasOf(board).length > 0;
  const key = useMemo(() => layoutKeyOf(board), [board]);
  const [found, setFound] = useState(() => (lastFound?.key === key ? lastFound : undefined));
  const layOut: Ask<DartsApi, void> = async (api) => {
    lastFound = { key, board, layout: await api.layoutOf(board) };
    setFound(lastFound);
  };
  useWorkerQuery(worker, { key: [key], ask: hasShapes && found?.key !== key ? layOut : null, onFailure: notify });
  const isCurrent = found !== undefined && linesKeyOf(found.board) === linesKeyOf(board);
  const fitting = isCurrent ? board : found?.board;
  const latest = useMemo(() => (found && fitting ? withLayout(fitting, found.layout) : null), [found, fitting]);
  return useMemo(
    () => (hasShapes ? { current: isCurrent ? latest : null, latest } : { current: board, latest: board }),
    [board, hasShapes, isCurrent, latest],
  );
}
