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

/** These are listed by how often a context was seen. It counts as sure if it leans farther than its limit. */
const SURE_LIMITS = Float64Array.from({ length: MOST_SEEN + 1 }, (_, seen) => 0.5 - 0.45 / (seen + 0.3));
const UNSURE_EXPERIENCES = Uint8Array.from(SURE_LIMITS, (_, seen) => (seen < 2 ? 0 : seen < 3 ? 1 : seen < 6 ? 2 : 3));

const experienceOf = (seen: number, leaning: number): number =>
  UNSURE_EXPERIENCES[seen] + 4 * Number(Math.abs(leaning) > SURE_LIMITS[seen]);

/** All that a slot holds lies side by side, as most of the time goes into fetching slots from memory. */
const SLOT_BYTES = 8;

/** This byte of a slot says how often its context was seen. */
const SEEN = 4;

/** This byte has further bits of the hash, which tell the context in a slot from another that wants it. */
const OWNER = 5;

const MOST_CONTEXTS = 32;

export const folded = (hash: number, part: number): number =>
  (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(part + 1, 0x9e3779b1)) | 0;

/** Returns one number for several. */
export const combine = (...parts: readonly number[]): number => parts.reduce(folded, 0);

export class Predictor {
  private readonly table = new Uint8Array(SLOT_BYTES << SLOT_BITS);
  /** A slot begins with how far its context leans above or below an even chance. */
  private readonly leanings = new Float32Array(this.table.buffer);
  private weights = new Map<number, Float64Array>();
  private readonly slots = new Int32Array(MOST_CONTEXTS);
  private readonly votes = new Float64Array(MOST_CONTEXTS);
  private readonly voters = new Int32Array(MOST_CONTEXTS);

  constructor(private readonly learningRate: number) {}

  /** Codes the answer to a yes-or-no `question`. Calls of one `kind` share their weights, and have as many contexts. */
  code(coder: BitCoder, kind: number, question: number, contexts: readonly number[], given: number): number {
    const { table, leanings, slots, votes, voters } = this;
    const { length } = contexts;
    const weights = this.weightsFor(kind, length);
    const asked = Math.imul(question + 1, 0x85ebca6b);
    let logOdds = 0;
    for (let index = 0; index < length; index++) {
      const mixed = Math.imul((contexts[index] | 0) + Math.imul(index, 0x3c6ef372), 0x2c1b3c6d) ^ asked;
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
      const slot = (hash >>> (32 - SLOT_BITS)) * SLOT_BYTES;
      const owner = hash & 255;
      if (table[slot + OWNER] !== owner) {
        table[slot + OWNER] = owner;
        table[slot + SEEN] = 0;
        leanings[slot >> 2] = 0;
      }
      const seen = table[slot + SEEN];
      const leaning = leanings[slot >> 2];
      const voter = index * EXPERIENCES + experienceOf(seen, leaning);
      const vote = seen ? LOG_ODDS[((leaning + 0.5) * (LOG_ODDS.length - 1)) | 0] : 0;
      slots[index] = slot;
      voters[index] = voter;
      votes[index] = vote;
      logOdds += vote * weights[voter];
    }
    const chance = chanceAt(logOdds);
    const bit = coder.code(clamp(Math.round(chance * CERTAIN), 1, CERTAIN - 1), given);
    const correction = this.learningRate * (bit - chance);
    for (let index = 0; index < length; index++) {
      const slot = slots[index];
      const seen = table[slot + SEEN];
      weights[voters[index]] += correction * votes[index];
      leanings[slot >> 2] += (bit - 0.5 - leanings[slot >> 2]) / (seen + FIRST_DOUBT);
      if (seen < MOST_SEEN) table[slot + SEEN] = seen + 1;
    }
    return bit;
  }

  /** Forgets what it has learned, and takes over what another has. */
  resetTo(other: Predictor): void {
    this.table.set(other.table);
    this.weights = structuredClone(other.weights);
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
