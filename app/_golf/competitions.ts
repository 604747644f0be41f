import type { Competition } from '@/lib/golf/rules/setup';

export const COMPETITION_NAMES: Record<Competition, string> = {
  stroke: 'Stroke play',
  match: 'Match play',
  stableford: 'Stableford',
  speed: 'Speed golf',
  range: 'Driving range',
};
