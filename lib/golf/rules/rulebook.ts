/** One value holds the rules of golf. The engine, the solver, the bots and all wording read it. */

export const WIND_STRENGTHS = ['full', 'light', 'none'] as const;
export type WindStrength = (typeof WIND_STRENGTHS)[number];

/** The rules that a course, or a single game, may change. */
export interface ChangeableRules {
  /** This many faces of the die pass a check. */
  readonly accuracyNumbers: number;
  /** The focus points that everyone starts with. */
  readonly focus: 'rolled' | number;
  readonly wedgeDice: number;
  readonly ironDice: number;
  readonly woodDice: number;
  /** The hexes that a shot from rough or trees loses. */
  readonly roughPenalty: number;
  readonly wind: WindStrength;
  readonly windAfterPutts: boolean;
  readonly curves: boolean;
  readonly spin: boolean;
  /** A ball on the green is a gimme within this many hexes of the cup. */
  readonly gimmeHexes: number;
  /** The whole cost of a shot that ends in water, and of one that ends out of bounds. */
  readonly waterCost: number;
  readonly outCost: number;
  /** A ball that is not holed with this many strokes is picked up. */
  readonly strokeLimit: number;
  readonly pickUpScore: number;
  /** Local rules are words, which only people enforce. */
  readonly local: string;
}

export interface Rules extends ChangeableRules {
  readonly sandWedgeDice: number;
  readonly putterDice: number;
  /** A shot that would go no farther than this is fluffed. */
  readonly fluffsUpTo: { readonly rough: number; readonly trees: number; readonly sand: number };
  /** A curved shot flies at least this far before it bends. */
  readonly shortestLeg: number;
  readonly shortestPuttLeg: number;
  /** A par earns this many points in Stableford. */
  readonly parPoints: number;
  readonly rangeBalls: number;
  /** A player gets these points for hitting every zone of the range with a ball to spare. */
  readonly rangeBonus: number;
}

/** These are the rules of Epic Dice Golf as published. */
export const RULEBOOK: Rules = {
  accuracyNumbers: 4,
  focus: 'rolled',
  wedgeDice: 1,
  ironDice: 2,
  woodDice: 3,
  roughPenalty: 2,
  wind: 'full',
  windAfterPutts: true,
  curves: true,
  spin: true,
  gimmeHexes: 1,
  waterCost: 2,
  outCost: 2,
  strokeLimit: 10,
  pickUpScore: 14,
  local: '',
  sandWedgeDice: 1,
  putterDice: 1,
  fluffsUpTo: { rough: 2, trees: 0, sand: 1 },
  shortestLeg: 3,
  shortestPuttLeg: 1,
  parPoints: 2,
  rangeBalls: 10,
  rangeBonus: 5,
};

/** No rules give anyone more focus points than this. */
export const MOST_FOCUS = 6;
