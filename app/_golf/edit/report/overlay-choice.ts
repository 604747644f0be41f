import { createStore } from 'zustand';
import type { Direction } from '@/lib/core/hex/hex';
import type { HazardTerrain } from '@/lib/golf/course/terrain';
import type { OverlayName } from '@/lib/golf/drawing/overlays';
import type { Topic } from './topics';

export type Shown = OverlayName | 'coach' | 'bite' | 'testers';

interface OverlayChoice {
  readonly name: Shown | null;
  readonly wind: Direction | null;
  readonly terrain: HazardTerrain;
  /** This is the index of the tested version that shows. */
  readonly version: number;
}

export const overlayChoice = createStore<OverlayChoice>(() => ({
  name: 'coach',
  wind: null,
  terrain: 'water',
  version: 0,
}));

export const topicShown = ({ name, terrain }: OverlayChoice): Topic =>
  name === 'bite' ? `bite-${terrain}` : name === 'coach' ? 'coaching' : 'analysis';
