/** Hexlinks brings these drawings, each with its usual width in hexes. */
export const DRAWING_SIZES = {
  clubhouse: 3.6,
  hotel: 4,
  cottage: 2.4,
  house: 2.2,
  townhouses: 3,
  barn: 2.6,
  boathouse: 2.4,
  church: 3,
  lighthouse: 3,
  windmill: 3,
  bridge: 2.6,
  boat: 2,
  trawler: 2.2,
  rowboat: 1.6,
  cart: 1.6,
  bench: 1.2,
  signpost: 1.4,
  compass: 3,
  rocks: 1.6,
  reeds: 1.2,
  flowers: 1.2,
  cactus: 1.6,
  ducks: 1.6,
  sheep: 1.5,
  deer: 1.6,
  snowman: 1.6,
} as const;

export type DrawingName = keyof typeof DRAWING_SIZES;

export const DRAWING_NAMES = Object.keys(DRAWING_SIZES) as DrawingName[];
