import { expose } from 'comlink';
import { seededRandom } from '@/lib/core/dice/random';
import { BestBot } from '@/lib/golf/analysis/bots/best';
import { casual } from '@/lib/golf/analysis/bots/casual';
import type { Situation } from '@/lib/golf/analysis/bots/situation';
import { playTrial, type TrialBall } from '@/lib/golf/analysis/bots/trial';
import { rangeFindingsOf } from '@/lib/golf/analysis/findings';
import { analyzeHole, type HoleToSolve, meanScoreOf, worthOfFocus } from '@/lib/golf/analysis/hole-analysis';
import { effectsOfPages } from '@/lib/golf/analysis/page-effects';
import { rankByDifficulty } from '@/lib/golf/analysis/stroke-index';
import { bitesOf } from '@/lib/golf/coach/bite';
import { coachHole } from '@/lib/golf/coach/coaching';
import { type Proposal, propose, type SearchRequest } from '@/lib/golf/coach/improve/search';
import { tipFor, withTipsRenewed } from '@/lib/golf/coach/tips';
import { type Losses, lossesOf } from '@/lib/golf/events/losses';
import { oddsOf } from '@/lib/golf/events/odds';
import type { TestedVersion } from '@/lib/golf/events/playtests';
import { playRivals } from '@/lib/golf/events/rivals';
import type { Answer } from '@/lib/golf/rules/answers';
import type { BotName } from '@/lib/golf/rules/setup';

/** Only the hole in play is kept, as a solution of a large sheet is large. */
let latest: { readonly fieldId: number; readonly best: BestBot } | null = null;

/** A field arrives as a new copy each time, so the page numbers them. */
function bestBotFor(fieldId: number, { field, rules, allowance }: Situation): BestBot {
  if (latest?.fieldId !== fieldId || latest.best.mostFocus < allowance)
    latest = { fieldId, best: new BestBot(field, rules, allowance) };
  return latest.best;
}

const api = {
  analyzeHole,
  meanScoreOf,
  worthOfFocus,
  rankByDifficulty,
  rangeFindingsOf,
  coachHole,
  bitesOf,
  tipFor,
  oddsOf,
  effectsOfPages,
  lossesOn: (byHole: readonly (readonly TestedVersion[])[]): Losses[][] =>
    byHole.map((versions) => versions.map(lossesOf)),
  playRivals,
  propose(hole: HoleToSolve, search: SearchRequest, attempt: number): Proposal | null {
    const proposal = propose(hole, search, attempt);
    return proposal && { ...proposal, sheet: withTipsRenewed(proposal.sheet, hole.rules) };
  },
  choose: (bot: BotName, fieldId: number, situation: Situation): Answer =>
    bot === 'casual' ? casual(situation) : bestBotFor(fieldId, situation).choose(situation),
  playTrial(fieldId: number, start: Situation, seed: number): TrialBall[] {
    const best = bestBotFor(fieldId, start);
    return playTrial(start, { best: (situation) => best.choose(situation), casual }, seededRandom(seed));
  },
  valueAfter: (fieldId: number, situation: Situation, answer: Answer): number =>
    bestBotFor(fieldId, situation).valueAfter(situation, answer),
};

export type AnalysisApi = typeof api;

expose(api);
