/** Below this a pencil can't follow the hexes. */
export const SMALLEST_PLAYABLE_HEX_MM = 5;

export const LARGEST_HEX_MM = 20;

/** A page turns sideways only for clearly larger hexes. */
export const SIDEWAYS_GAIN = 1.06;

export const isTooSmall = (hexMm = Infinity): boolean => hexMm < SMALLEST_PLAYABLE_HEX_MM;

/** This rounds down, so that a size that is too small never reads as the limit. */
export const formatHexMm = (hexMm: number): string => `${(Math.floor(hexMm * 10) / 10).toFixed(1)} mm`;

/** The warning about small hexes starts with these words, by which the Print screen knows to offer help. */
export const SMALL_HEXES = 'Hexes come out as small as';
