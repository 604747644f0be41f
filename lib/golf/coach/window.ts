/** The coach solves a hole dozens of times. On a large page it does so in a window, which holds the hole's play. */

import { cached, serialNumberOf } from '../../core/cache';
import { type Block, blockAround, blockAroundAll, growBlock, hexCountOf, hexesIn, holds } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import { flowOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { type Sheet, teesAndCupOf } from '../course/course';
import { cutOut, pageOfOwner } from '../course/pages';
import type { Difficulty } from '../course/terrain';
import { rulesOf } from '../rules/house-rules';
import { usualDrive } from './two-ways';

/** A page of up to this many hexes, such as one of A3, is its own window. */
const SMALL_PAGE = 2600;

/** A window starts around the hexes on which a ball rests this often in a round, and grows by this many hexes at a time. */
const RARELY = 1e-3;
const MARGIN = 6;
/** It is large enough once the mean score in each wind is right to within this many strokes. */
const CLOSE_ENOUGH = 1e-3;

interface Play {
  readonly block: Block;
  readonly expected: number;
}

/** Returns the ground of every way that could beat a score, even if all but its last stroke were good drives. */
function groundToBeat(score: number, page: Sheet, hole: HoleToSolve): Block {
  const { tees, cup } = page.holes[hole.holeIndex];
  const longest = (score - 1) * usualDrive(rulesOf(hole));
  const teeBlock = blockAround(tees);
  const isOnSuchAWay = (hex: Hex): boolean =>
    distance(tees[0], hex) + distance(hex, cup as Hex) <= longest + teeBlock.cols + teeBlock.rows;
  return blockAroundAll([
    blockAround([tees[0], ...hexesIn(page).filter(isOnSuchAWay)]),
    growBlock(blockAround([...tees, cup as Hex]), 2 * MARGIN, page),
  ]);
}

function playOf(page: Sheet, hole: HoleToSolve, difficulty: Difficulty): Play {
  const solveIn = (block: Block): HoleSolution =>
    solve({ ...hole, sheet: cutOut(page, block) }, { difficulty, focus: 0 });
  const grown = (block: Block): Block => growBlock(block, MARGIN, page);
  const own = page.holes[hole.holeIndex];
  const anchors = [...teesAndCupOf(own), own.marker ?? own.tees[0]];

  const direct = solveIn(grown(blockAround(anchors))).use((solution) => solution.mean());
  const wide = groundToBeat(direct, page, hole);
  const { rests, expected, byWind } = solveIn(wide).use((solution) => ({
    rests: flowOf(solution, 0, { negligible: RARELY ** 2 }).rests,
    expected: solution.mean(),
    byWind: solution.byWind(),
  }));

  const isCloseEnough = (solution: HoleSolution): boolean =>
    solution.byWind().every((score, wind) => Math.abs(score - byWind[wind]) < CLOSE_ENOUGH);
  let block = grown(blockAround([...hexesIn(wide).filter((_, at) => rests[at] >= RARELY), ...anchors]));
  while (!holds(block, wide) && !solveIn(block).use(isCloseEnough)) block = grown(block);
  return { block, expected };
}

/** Every search for an improvement asks for the same. */
const playsOn = cached((_page: Sheet) => new Map<string, Play>());

/**
 * Returns the hole on the part of its page where it is played. An edit may need more room than that, which `roomFor`
 * works out in hexes from the hole's mean score.
 */
export function inItsWindow(
  hole: HoleToSolve,
  difficulty: Difficulty,
  roomFor: (expected: number) => number = () => 0,
): HoleToSolve {
  const page = pageOfOwner(hole.sheet, hole.holeIndex);
  if (hexCountOf(page) <= SMALL_PAGE) return { ...hole, sheet: page };
  const [plays, key] = [playsOn(page), `${hole.holeIndex} ${difficulty} ${serialNumberOf(rulesOf(hole))}`];
  const play = plays.get(key) ?? playOf(page, hole, difficulty);
  plays.set(key, play);
  return { ...hole, sheet: cutOut(page, growBlock(play.block, Math.ceil(roomFor(play.expected)), page)) };
}
