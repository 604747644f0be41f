import { oneOf } from '../../../core/file/choice';
import { sum } from '../../../core/numbers';
import { percent } from '../../../core/words';
import { type Simulation, summarize } from '../../../golf/analysis/bots/simulate';
import type { Course } from '../../../golf/course/course';
import { holesOf } from '../../../golf/course/holes-of-course';
import type { Difficulty } from '../../../golf/course/terrain';
import { changesIn, houseRulesFields, rulesOf } from '../../../golf/rules/house-rules';
import { BOT_NAMES, type BotName } from '../../../golf/rules/setup';
import { checkedOption } from '../flags';
import { printJson, printTable } from '../output';
import type { SimulateFlags, SportCommands } from '../sport-commands';
import { chooseHoles, difficultyOption, focusOption, holeOption } from './hole-choice';
import { printLocalRules } from './local-rules';
import { runOnAllCores } from './pool';

/** Each share of the rounds solves the holes anew, so it has to be large to pay. */
const ROUNDS_PER_SHARE = 20_000;
const MOST_SHARES = 16;

interface Flags extends SimulateFlags {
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

async function run(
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

export const simulateCourse: SportCommands<Course>['simulate'] = {
  options: [
    checkedOption('--bot <name>', 'for a course: best (the default) or casual', oneOf(BOT_NAMES)),
    holeOption(),
    difficultyOption(),
    focusOption('focus points for each hole (default: once a round, as the rules say)'),
  ],
  harmless: ['bot'],
  run,
};
