import type { Choice } from '@/app/_ui/fields';
import { DIRECTIONS, type Direction } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';

/** A bare “north” would be read as where the wind comes from. */
export const WIND_CHOICES = DIRECTIONS.map((wind): Choice<Direction> => [wind, `To the ${DIRECTION_WORDS[wind]}`]);
