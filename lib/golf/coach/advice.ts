import { DIRECTION_WORDS } from '../../core/hex/names';
import { MOST_PICK_UPS, UNFAIR_WIND, worstWind } from '../analysis/fairness';
import type { Coaching } from './coaching';
import type { GoalName } from './improve/goals';
import { characterOf, MOST_ACES, WORTH_MENTIONING } from './verdict';

export interface Advice {
  readonly text: string;
  /** The goal at which a search should aim, to follow the advice. */
  readonly goal: GoalName;
}

/** Returns the one thing most worth trying. What is unfair comes before what is dull. */
export function adviceFor(coaching: Coaching): Advice {
  const choice = (text: string): Advice => ({ text, goal: 'choice' });
  const { wind, extra } = worstWind(coaching.byWind);
  if (coaching.pickUps >= MOST_PICK_UPS)
    return { text: 'Move the tee forward, or leave more room to miss.', goal: 'easier' };
  if (extra >= UNFAIR_WIND)
    return {
      text: `Leave more room ${DIRECTION_WORDS[wind]} of the green, or put sand there to stop the wind.`,
      goal: 'fairer',
    };
  if (coaching.aces > MOST_ACES)
    return choice('Put a row of trees between tee and green, so that an ace has to be earned.');
  if (coaching.ignoredFairway?.straying)
    return choice('Plant trees across the short cut, so that the fairway is worth taking.');
  return {
    dull: choice('Wrap a pond around the green, or plant trees across the short way.'),
    test: choice(
      (coaching.choice?.freedom ?? 0) >= WORTH_MENTIONING
        ? 'Give the second way more fairway, so that it is worth taking.'
        : 'Add a second place to land, so that a player has something to decide.',
    ),
    choice: choice('Put water beside the better way, so that taking it is a risk.'),
    'risk-and-reward': choice('Play it. It has something to fear and something to choose.'),
  }[characterOf(coaching)];
}
