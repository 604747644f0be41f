/** Pairs play stroke play, unless their kind says that it is a match. */
export const CARD_KINDS = [
  'stroke',
  'match',
  'stableford',
  'speed',
  'foursomes',
  'four-ball',
  'foursomes-match',
  'four-ball-match',
] as const;

export type CardKind = (typeof CARD_KINDS)[number];

export const isMatch = (kind: CardKind): boolean => kind.endsWith('match');

export const isForPairs = (kind: CardKind): boolean => kind.startsWith('foursomes') || kind.startsWith('four-ball');
