/** Works out the choices that a new game starts from. */
import type { Course } from '@/lib/golf/course/course';
import { rulesOf, sameRules } from '@/lib/golf/rules/house-rules';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { defaultSetup, type GameSetup, playerNamed, whyNotSetup, withRules } from '@/lib/golf/rules/setup';

/** Rules that the players chose stay, and those of the course follow its edits. */
export const setupLike = (course: Course, { setup, design }: GolfRecord, holes: readonly number[]): GameSetup =>
  withRules({ ...setup, holes }, sameRules(setup.rules, rulesOf(design)) ? rulesOf(course) : setup.rules);

/** Returns the last game's set-up on all holes, as far as the course still allows it, or else a usual game for the `party`. */
export function firstSetup(course: Course, previous: GolfRecord | null, party: readonly string[]): GameSetup {
  const usual = defaultSetup(course);
  if (!previous)
    return party.length > 0 ? { ...usual, players: party.map((name) => playerNamed(usual.rules, name)) } : usual;
  // Winds that came from the seed follow it.
  const winds = previous.setup.winds === previous.dice.seed.trim() ? undefined : previous.setup.winds;
  const again = { ...setupLike(course, previous, usual.holes), winds };
  return whyNotSetup(course, again) ? { ...usual, rules: again.rules, players: again.players } : again;
}
