import { Target } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { SportScreens } from '@/app/_shell/sport-screens';
import type { Board } from '@/lib/darts/board/board';

export const DARTS_SCREENS: SportScreens<Board> = {
  newDesign: {
    label: 'New darts board',
    icon: Target,
    start: async ({ openNewDesign }) => openNewDesign((await import('@/lib/darts/board/board')).newBoard('New board')),
  },
  Editor: dynamic(() => import('./edit/BoardEditor'), { ssr: false }),
  Play: dynamic(() => import('./play/DartsPlay'), { ssr: false }),
  loadImporter: async () => (await import('./import/importer')).DRAWING_IMPORTER,
  loadPrintControls: async () => ({ Image: (await import('./print/ImageFields')).BoardImageFields }),
};
