import { expose } from 'comlink';
import { casual } from '@/lib/analysis/casual';
import { casualMean } from '@/lib/analysis/course-summary';
import { Expert } from '@/lib/analysis/expert';
import { rangeFindingsOf } from '@/lib/analysis/findings';
import { analyzeHole, worthOfFocus } from '@/lib/analysis/hole-analysis';
import type { Situation } from '@/lib/analysis/situation';
import type { BotName } from '@/lib/golf/setup';
import type { Answer } from '@/lib/golf/turns';

/** Only the hole in play is kept, as a solution of a large sheet is large. */
let latest: { readonly fieldId: number; readonly expert: Expert } | null = null;

/** A field arrives as a new copy each time, so the page numbers them. */
function expertFor(fieldId: number, { field, allowance }: Situation): Expert {
  if (latest?.fieldId !== fieldId || latest.expert.mostFocus < allowance)
    latest = { fieldId, expert: new Expert(field, allowance) };
  return latest.expert;
}

const api = {
  analyzeHole,
  worthOfFocus,
  casualMean,
  rangeFindingsOf,
  choose: (bot: BotName, fieldId: number, situation: Situation): Answer =>
    bot === 'casual' ? casual(situation) : expertFor(fieldId, situation).choose(situation),
  valueAfter: (fieldId: number, situation: Situation, answer: Answer): number =>
    expertFor(fieldId, situation).valueAfter(situation, answer),
};

export type AnalysisApi = typeof api;

expose(api);
