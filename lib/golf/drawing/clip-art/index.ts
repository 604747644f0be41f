import type { DrawingName } from '../../course/decorations/drawing-names';
import { ANIMALS } from './animals';
import { BUILDINGS } from './buildings';
import type { ClipArt } from './clip-art';
import { HOUSES } from './houses';
import { NATURE } from './nature';
import { THINGS } from './things';

export const ARTWORKS: Record<DrawingName, ClipArt> = { ...BUILDINGS, ...HOUSES, ...THINGS, ...NATURE, ...ANIMALS };
