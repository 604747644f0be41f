import type { DrawingName } from '../../course/decorations/drawing-names';
import { ANIMALS } from './animals';
import type { Artwork } from './artwork';
import { BUILDINGS } from './buildings';
import { NATURE } from './nature';
import { THINGS } from './things';

export const ARTWORKS: Record<DrawingName, Artwork> = { ...BUILDINGS, ...THINGS, ...NATURE, ...ANIMALS };
