/**
 * Context mixing: each context tells what followed it before, and their votes are weighed by how well they did.
 * Every number here is part of the link format. Only + − × ÷ are used, which give the same digits on every machine.
 */
import { clamp } from '../numbers';
import { type BitCoder, CERTAIN } from './bit-coder';

const MOST_LOG_ODDS = 11;
const STEPS_IN_ONE = 64;
const ODDS_A_STEP = 1.0157477085866857;

/** The chances are listed by their log odds, in steps from the least. */
const CHANCES = new Float64Array(2 * MOST_LOG_ODDS * STEPS_IN_ONE + 1);
for (let step = 0, odds = 1; step <= MOST_LOG_ODDS * STEPS_IN_ONE; step++, odds *= ODDS_A_STEP) {
  CHANCES[MOST_LOG_ODDS * STEPS_IN_ONE + step] = odds / (1 + odds);
  CHANCES[MOST_LOG_ODDS * STEPS_IN_ONE - step] = 1 / (1 + odds);
}

/** The log odds are listed by chance, in as many equal steps. */
const LOG_ODDS = new Float64Array(4096);
for (let index = 0, step = 0; index < LOG_ODDS.length; index++) {
  while (CHANCES[step] < (index + 0.5) / LOG_ODDS.length) step++;
  LOG_ODDS[index] = step / STEPS_IN_ONE - MOST_LOG_ODDS;
}

const chanceAt = (logOdds: number): number =>
  CHANCES[Math.round((clamp(logOdds, -MOST_LOG_ODDS, MOST_LOG_ODDS) + MOST_LOG_ODDS) * STEPS_IN_ONE)];

const SLOT_BITS = 21;
const MOST_SEEN = 50;

/** A context that was seen once leans this many times less than all the way. */
const FIRST_DOUBT = 1.3;

/** All contexts together start with this weight. */
const FIRST_TRUST = 1.1;

/** A context has a weight for being seen once, twice, a few times or more, and for whether it was always the same. */
const EXPERIENCES = 8;

function experienceOf(seen: number, leaning: number): number {
  const isSure = Math.abs(leaning) > 0.5 - 0.45 / (seen + 0.3);
  return (seen < 2 ? 0 : seen < 3 ? 1 : seen < 6 ? 2 : 3) + (isSure ? 4 : 0);
}

export const folded = (hash: number, part: number): number =>
  (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(part + 1, 0x9e3779b1)) | 0;

/** Returns one number for several. */
export const combine = (...parts: readonly number[]): number => parts.reduce(folded, 0);

export class Predictor {
  /** Each context leans above or below an even chance by this much. */
  private readonly leanings = new Float32Array(1 << SLOT_BITS);
  private readonly seen = new Uint8Array(1 << SLOT_BITS);
  /** These further bits of the hash tell the context in a slot from another that wants it. */
  private readonly owners = new Uint8Array(1 << SLOT_BITS);
  private readonly weights = new Map<number, Float64Array>();
  private readonly slots: number[] = [];
  private readonly votes: number[] = [];
  private readonly voters: number[] = [];

  constructor(private readonly learningRate: number) {}

  /** Codes the answer to a yes-or-no `question`. Calls of one `kind` share their weights, and have as many contexts. */
  code(coder: BitCoder, kind: number, question: number, contexts: readonly number[], given: number): number {
    const { leanings, seen, owners, slots, votes, voters } = this;
    const weights = this.weightsFor(kind, contexts.length);
    let logOdds = 0;
    for (let index = 0; index < contexts.length; index++) {
      const mixed = Math.imul(contexts[index] + index * 0x3c6ef372, 0x2c1b3c6d) ^ Math.imul(question + 1, 0x85ebca6b);
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
      const [slot, owner] = [hash >>> (32 - SLOT_BITS), hash & 255];
      if (owners[slot] !== owner) {
        owners[slot] = owner;
        leanings[slot] = 0;
        seen[slot] = 0;
      }
      slots[index] = slot;
      voters[index] = index * EXPERIENCES + experienceOf(seen[slot], leanings[slot]);
      votes[index] = seen[slot] ? LOG_ODDS[Math.floor((leanings[slot] + 0.5) * (LOG_ODDS.length - 1))] : 0;
      logOdds += votes[index] * weights[voters[index]];
    }
    const chance = chanceAt(logOdds);
    const bit = coder.code(clamp(Math.round(chance * CERTAIN), 1, CERTAIN - 1), given);
    for (let index = 0; index < contexts.length; index++) {
      const slot = slots[index];
      weights[voters[index]] += this.learningRate * (bit - chance) * votes[index];
      leanings[slot] += (bit - 0.5 - leanings[slot]) / (seen[slot] + FIRST_DOUBT);
      if (seen[slot] < MOST_SEEN) seen[slot]++;
    }
    return bit;
  }

  private weightsFor(kind: number, contexts: number): Float64Array {
    let weights = this.weights.get(kind);
    if (!weights) {
      weights = new Float64Array(contexts * EXPERIENCES).fill(FIRST_TRUST / contexts);
      this.weights.set(kind, weights);
    }
    return weights;
  }
}
