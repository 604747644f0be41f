export const CARD_KINDS = ['stroke', 'match', 'stableford', 'speed', 'foursomes', 'four-ball'] as const;

export type CardKind = (typeof CARD_KINDS)[number];
