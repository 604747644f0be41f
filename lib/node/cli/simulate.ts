import { Command } from 'commander';
import { oneOf } from '../../core/file/choice';
import { wholeNumber } from '../../core/file/fields';
import { sum } from '../../core/numbers';
import { percent } from '../../core/words';
import { DARTS_PLAYERS } from '../../darts/rules/game';
import { type Simulation, summarize } from '../../golf/analysis/bots/simulate';
import { type Course, holesOf } from '../../golf/course/course';
import type { Difficulty } from '../../golf/course/terrain';
import { changesIn, houseRulesFields, rulesOf } from '../../golf/rules/house-rules';
import { BOT_NAMES, type BotName } from '../../golf/rules/setup';
import { type BoardFlags, refuseForeignFlags, scatterOption, simulateBoard } from './darts/commands';
import { loadDesign } from './files';
import { parsedBy } from './flags';
import { chooseHoles, difficultyOption, focusOption, holeOption } from './golf/hole-choice';
import { runOnAllCores } from './golf/pool';
import { printJson, printLocalRules, printTable } from './output';

const MOST_ROUNDS = 10_000_000;

/** Each share of the rounds solves the holes anew, so it has to be large to pay. */
const ROUNDS_PER_SHARE = 20_000;
const MOST_SHARES = 16;

interface Flags extends BoardFlags {
  readonly rounds: number;
  readonly seed: string;
  readonly bot?: BotName;
  readonly hole?: number;
  readonly difficulty?: Difficulty;
  readonly focus?: number;
}

/** How the work is cut does not depend on the machine, so neither do the results. */
function split(whole: Simulation): Simulation[] {
  const { holes, rounds, seed, focus } = whole;
  if (focus !== null || holes.length === 1) return holes.map((number) => ({ ...whole, holes: [number] }));
  const shares = Math.min(MOST_SHARES, rounds, 2 * Math.ceil(rounds / ROUNDS_PER_SHARE / 2));
  return Array.from({ length: shares }, (_, share) => ({
    ...whole,
    rounds: Math.floor((rounds + share) / shares),
    seed: `${seed}/${share}`,
  }));
}

async function simulateCourse(
  course: Course,
  { rounds, seed, bot = 'best', hole, difficulty = 'standard', focus, json }: Flags,
): Promise<void> {
  const { playable, drafts } = chooseHoles(course, hole);
  const settings = { rounds, seed, bot, difficulty, focus: focus ?? null };
  const tallies = (
    await runOnAllCores('simulate', course, split({ ...settings, holes: playable }), rounds * playable.length)
  ).flat();
  const holes = playable.map((number) => {
    const shares = tallies.filter((tally) => tally.number === number);
    const counts = shares.map((tally) => tally.counts).reduce((a, b) => a.map((times, score) => times + b[score]));
    return {
      number,
      par: holesOf(course)[number - 1].hole.par,
      ...summarize(counts),
      scores: Object.fromEntries([...counts.entries()].filter(([, times]) => times > 0)),
      pickUps: sum(shares.map((tally) => tally.pickUps)),
    };
  });
  const rules = rulesOf(course);
  if (json) return printJson({ ...settings, rules: houseRulesFields(changesIn(rules)), holes, drafts });
  printLocalRules(rules);
  printTable([
    ['Hole', 'Par', 'Mean', 'Standard error', 'At limit'],
    ...holes.map((each) => [
      each.number,
      each.par,
      each.mean.toFixed(3),
      each.standardError.toFixed(3),
      percent(each.pickUps / rounds),
    ]),
    ['Total', sum(holes.map((each) => each.par)), sum(holes.map((each) => each.mean)).toFixed(3)],
  ]);
}

export const simulate = new Command('simulate')
  .description('let bots play a course or a board')
  .argument('<file>')
  .requiredOption('--rounds <number>', 'how many rounds or games', parsedBy(wholeNumber(1, MOST_ROUNDS)))
  .requiredOption('--seed <text>', 'the same seed gives the same result')
  .option('--bot <name>', 'for a course: best (the default) or casual', parsedBy(oneOf(BOT_NAMES)))
  .addOption(holeOption())
  .addOption(difficultyOption())
  .addOption(focusOption('focus points for each hole (default: once a round, as the rules say)'))
  .addOption(scatterOption())
  .option(
    '--players <number>',
    'for a board: just games of this many',
    parsedBy(wholeNumber(DARTS_PLAYERS.least, DARTS_PLAYERS.most)),
  )
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: Flags) => {
    const design = await loadDesign(file);
    refuseForeignFlags(design, flags);
    return design.kind === 'course' ? simulateCourse(design, flags) : simulateBoard(design, flags);
  });
