import type { Random } from '../../core/dice/random';
import { lowest } from '../../core/numbers';
import { HAZARDS } from '../course/terrain';
import type { Criteria } from './calibration';
import { leastCostOf, likelyCostOf } from './criteria';
import { CHOICE_IDEAS, type HoleRole } from './hole-roles';
import { IDEA_NAMES, IDEAS, type IdeaName, type IdeaVariant } from './ideas';
import type { LandTheme } from './themes';

/** Each of these counts against a variant as much as having been used so many times. */
const AGAINST = { seenLately: 2, foreignTerrain: 1.5, failure: 0.8, misfit: 4, tooMild: 4, tooFierce: 2 };
/** Hazards that cost more strokes than this seldom leave a hole fair. */
const FIERCE = 1.1;
const FAVOR = 1.6;

/** Picks the ideas of a landscape. It learns which ones this land and these rules do not bear, as they fail. */
export class IdeaPicker {
  private readonly failures: string[] = [];

  constructor(
    private readonly criteria: Criteria,
    private readonly theme: LandTheme,
    private readonly random: Random,
  ) {}

  /** Returns the most welcome variant for a place in the round. `used` ends with the latest ideas. */
  pick(role: HoleRole, used: readonly IdeaName[], barred: readonly (IdeaName | undefined)[]): IdeaVariant {
    const { criteria, theme, random } = this;
    const isShortOfIdeas = new Set(used.filter((idea) => IDEAS[idea].hasTwoWays)).size < CHOICE_IDEAS;
    const suitable = IDEA_NAMES.filter((idea) => {
      const { suits, hasTwoWays = false } = IDEAS[idea];
      return suits.includes(role.isPitch ? 'pitch' : role.par) && hasTwoWays === role.hasChoice;
    });
    const fresh = suitable.filter(
      (idea) => !barred.includes(idea) && !(role.hasChoice && isShortOfIdeas && used.includes(idea)),
    );
    const favorite = random.pick(theme.troubles);
    const against = (variant: IdeaVariant): number => {
      const { idea, trouble } = variant;
      const seen = used.filter((each) => each === idea).length + random.between(0, 1.2);
      const cost = likelyCostOf(criteria, variant, role);
      return (
        seen / (theme.favorites.includes(idea) ? FAVOR : 1) +
        AGAINST.seenLately * Number(used.slice(-3).includes(idea)) +
        AGAINST.foreignTerrain * (theme.troubles.includes(trouble) ? Number(trouble !== favorite) / 2 : 1) +
        AGAINST.failure * this.failures.filter((each) => each === keyOf(variant, role)).length +
        AGAINST.misfit * Number(theme.misfits.includes(idea)) +
        AGAINST.tooMild * Number(cost < leastCostOf(criteria, role)) +
        AGAINST.tooFierce * Number(cost > FIERCE)
      );
    };
    const variants = (fresh.length > 0 ? fresh : suitable).flatMap((idea) =>
      HAZARDS.filter((trouble) => trouble in IDEAS[idea].variants).map((trouble) => ({ idea, trouble })),
    );
    return lowest(variants, against);
  }

  noteFailure(variant: IdeaVariant, role: HoleRole): void {
    this.failures.push(keyOf(variant, role));
  }
}

const keyOf = ({ idea, trouble }: IdeaVariant, { par, isPitch }: HoleRole): string =>
  String([idea, trouble, par, isPitch]);
