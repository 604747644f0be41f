import type { Random } from '../../core/dice/random';
import { HAZARDS } from '../coach/hazards';
import type { Criteria } from './calibration';
import { leastCostOf, likelyCostOf } from './criteria';
import type { HoleRole } from './hole-roles';
import { IDEA_NAMES, IDEAS, type IdeaName, type IdeaVariant } from './ideas';
import type { LandTheme } from './themes';

/** A hole costs this many times as much on land that is full of the terrain that it is built from. */
const AT_HOME = 1.2;
/** Each of these counts against an idea as much as having been used so many times. */
const AGAINST = { seenLately: 2, foreignTerrain: 0.8, misfit: 10, tooMild: 100 };
const FAVOR = 1.6;

/** Returns the ideas that suit a place in the round, the most welcome first: those that are at home on this land, and fresh. */
export function ideasFor(
  criteria: Criteria,
  role: HoleRole,
  theme: LandTheme,
  used: readonly IdeaName[],
  random: Random,
): IdeaVariant[] {
  const suitable = IDEA_NAMES.filter((idea) => IDEAS[idea].suits.includes(role.isPitch ? 'pitch' : role.par));
  const rated = suitable.map((idea) => {
    const possible = HAZARDS.filter((trouble) => trouble in IDEAS[idea].variants);
    const fierce = possible.filter(
      (trouble) =>
        likelyCostOf(criteria, { idea, trouble }, role) * (trouble === theme.troubles[0] ? AT_HOME : 1) >
        leastCostOf(criteria, role),
    );
    const native = theme.troubles.filter((trouble) => fierce.includes(trouble));
    const trouble = random.pick([native, fierce].find(({ length }) => length > 0) ?? possible);
    const seen = used.filter((each) => each === idea).length + random.between(0, 1.2);
    const against =
      seen / (theme.favorites.includes(idea) || IDEAS[idea].hasTwoWays ? FAVOR : 1) +
      AGAINST.seenLately * Number(used.slice(-3).includes(idea)) +
      AGAINST.foreignTerrain * Number(native.length === 0) +
      AGAINST.misfit * Number(theme.misfits.includes(idea)) +
      AGAINST.tooMild * Number(fierce.length === 0);
    return { variant: { idea, trouble }, against };
  });
  return rated.sort((a, b) => a.against - b.against).map(({ variant }) => variant);
}
