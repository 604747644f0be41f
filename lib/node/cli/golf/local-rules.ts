import { describeChanges } from '../../../golf/rules/local-rules';
import type { Rules } from '../../../golf/rules/rulebook';
import { printLines } from '../output';

/** Figures mean little without the rules behind them. Rules in words change none. */
export function printLocalRules(rules: Rules): void {
  const changes = describeChanges(rules);
  if (changes.length > 0) printLines([`Local rules: ${changes.join(' ')}`, '']);
}
