/** Where testers lost strokes to the best play. A shot loses what it adds to the score that the solver expects. */
import { distance, type Hex } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import { lowest, mean, sum } from '../../core/numbers';
import { solve } from '../analysis/hole-analysis';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { type Field, lieAt } from '../course/field';
import type { TestedRound, TestedShot, TestedVersion } from './playtests';

export interface Loss {
  /** This says what happened, as in "Into the water near K12". */
  readonly what: string;
  readonly hex: Hex;
  readonly shots: number;
  /** A round that has shots loses this many strokes there, on average. */
  readonly strokes: number;
}

export interface Losses {
  /** This is the mean score of the best play in the testers' winds, without focus. */
  readonly expected: number;
  /** The largest loss comes first. */
  readonly places: readonly Loss[];
}

const MOST_PLACES = 3;

/** Shots that ended alike within so many hexes count as one place. */
const NEARBY = 3;

/** Less is no more than luck, in a handful of rounds. */
const LEAST_STROKES = 0.05;

interface Priced {
  readonly kind: string;
  readonly hex: Hex;
  readonly lost: number;
}

function outcomeOf(field: Field, { from, to, ending, moves }: TestedShot): Omit<Priced, 'lost'> {
  const end = moves.at(-1)?.way.findLast((hex) => ending !== 'out' || lieAt(field, hex) !== null) ?? to;
  if (ending === 'water' || ending === 'out')
    return { kind: ending === 'out' ? 'Out of bounds' : 'Into the water', hex: end };
  if (ending === 'fluffed') return { kind: `Fluffed from the ${lieAt(field, from)}`, hex: from };
  if (lieAt(field, from) === 'green') return { kind: 'Putting', hex: field.cup as Hex };
  const lie = lieAt(field, to);
  return { kind: lie === 'green' || lie === 'fairway' ? `Badly placed on the ${lie}` : `Into the ${lie}`, hex: to };
}

function priced(solution: HoleSolution, { shots, wind, score }: TestedRound): Priced[] {
  const values = [
    ...shots.map(({ from, strokesBefore }) => solution.valueAt(from, strokesBefore, 0, wind ?? 0)),
    score,
  ];
  return shots.map((shot, index) => ({ ...outcomeOf(solution.field, shot), lost: values[index + 1] - values[index] }));
}

/** Good shots count against the bad ones of their place, or luck alone would make every place a loss. */
function worstPlaces(shots: readonly Priced[], rounds: number): Loss[] {
  const places: Loss[] = [];
  for (let left = shots; left.length > 0 && places.length < MOST_PLACES; ) {
    const around = ({ kind, hex }: Priced): Priced[] =>
      left.filter((each) => each.kind === kind && distance(each.hex, hex) <= NEARBY);
    const lostIn = (some: readonly Priced[]): number => sum(some.map(({ lost }) => lost));
    const middle = lowest(left, (shot) => -lostIn(around(shot)));
    const worst = new Set(around(middle));
    const strokes = lostIn([...worst]) / rounds;
    if (strokes < LEAST_STROKES) break;
    places.push({ what: `${middle.kind} near ${hexName(middle.hex)}`, hex: middle.hex, shots: worst.size, strokes });
    left = left.filter((shot) => !worst.has(shot));
  }
  return places;
}

export const lossesOf = ({ hole, difficulty, rounds }: TestedVersion): Losses =>
  solve(hole, { difficulty, focus: 0 }).use((solution) => ({
    expected: mean(rounds.map(({ wind }) => (wind === null ? solution.mean() : solution.expected(0, wind)))),
    places: worstPlaces(
      rounds.flatMap((round) => priced(solution, round)),
      rounds.filter(({ shots }) => shots.length > 0).length,
    ),
  }));
