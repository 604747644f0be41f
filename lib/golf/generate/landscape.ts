/** Tunes the holes of a landscape one by one, and finds another hole for a slot where one will not do. */

import { memoize } from 'es-toolkit';
import { type Random, seededRandom } from '../../core/dice/random';
import type { Point } from '../../core/geometry/plane';
import { contains } from '../../core/hex/grid';
import { distance } from '../../core/hex/hex';
import { usualDrive } from '../coach/two-ways';
import type { Owner, Sheet } from '../course/course';
import { pageOfOwner } from '../course/pages';
import type { Criteria } from './calibration';
import { shortfallOf } from './criteria';
import { paintRange } from './driving-range';
import { areaOf, type HoleArea } from './hole-area';
import { type HolePlan, paintHole } from './hole-plan';
import type { HoleRole } from './hole-roles';
import { IdeaPicker } from './idea-choice';
import type { IdeaName } from './ideas';
import { measureQuickly, type QuickMeasures } from './quick-measures';
import { hexesInUse } from './routing/clearance';
import type { Slot } from './routing/slot';
import { GENERATOR_THEMES, type ThemeName } from './themes';
import { firstPlan, type HoleToTune, measuringOf, tuneHole } from './tune-hole';

/** This is all that is settled about a sheet before its holes have ideas. */
export interface RoutedLand {
  /** The land has its pages, and a draft for each new hole. */
  readonly land: Sheet;
  readonly seed: string;
  readonly theme: ThemeName;
  /** The index on the sheet of the first new hole. */
  readonly firstIndex: number;
  readonly roles: readonly HoleRole[];
  /** There is a slot for each role, and then one for any driving range. */
  readonly slots: readonly Slot[];
  /** Only land that the generator has made has this. */
  readonly clubhouse: Point | null;
}

/** A landscape keeps the plans that it was painted from, because rerolling a hole needs them. */
export interface Landscape extends RoutedLand {
  readonly plans: readonly HolePlan[];
  readonly measures: readonly QuickMeasures[];
  /** Each shortfall is 0 if the coach vouches for that hole. */
  readonly shortfalls: readonly number[];
  readonly sheet: Sheet;
}

/** A slot in which none of so many plans is sound is given up. */
const MOST_PLANS = 30;
/** Holes change each other a little, so all are looked at again, up to this many times. */
const MOST_REVIEWS = 4;
/** A hole that falls short already may come to fall short by this many times as much. */
const DRIFT = 1.5;
/** A reroll moves the tee and the cup by at least this many hexes together. */
const FRESH_LINE = 2;

function areasOf({ land, seed, firstIndex, roles, slots }: RoutedLand): (index: number) => HoleArea {
  const taken = hexesInUse(land);
  return (index) => {
    const owner: Owner = index < roles.length ? firstIndex + index : 'range';
    const others = slots.toSpliced(index, 1).map(({ footprint }) => footprint);
    return areaOf({ land, page: pageOfOwner(land, owner), footprint: slots[index].footprint, others, taken, seed });
  };
}

function* startingWith<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

/** Holds what the tuning of one landscape needs throughout. */
class Tuner {
  readonly areaAt: (index: number) => HoleArea;
  private readonly picker: IdeaPicker;

  constructor(
    private readonly routed: RoutedLand,
    private readonly criteria: Criteria,
    private readonly random: Random,
  ) {
    this.areaAt = memoize(areasOf(routed));
    this.picker = new IdeaPicker(criteria, GENERATOR_THEMES[routed.theme], random);
  }

  targetAt(index: number): HoleToTune {
    const { firstIndex, slots, roles } = this.routed;
    const drive = usualDrive(this.criteria.rules);
    return { area: this.areaAt(index), holeIndex: firstIndex + index, drive, slot: slots[index], role: roles[index] };
  }

  /** Yields plans for a slot for as long as they fail. None has the idea of either neighbor, or the `barred` one. */
  *plansAt(index: number, plans: readonly HolePlan[], barred?: IdeaName): Generator<HolePlan> {
    const [target, ideas] = [this.targetAt(index), plans.map(({ idea }) => idea)];
    const used = [...ideas.slice(index + 1), ...ideas.slice(0, index)];
    for (let offered = 0; offered < MOST_PLANS; offered++) {
      const variant = this.picker.pick(target.role, used, [ideas[index - 1], ideas[index + 1], barred]);
      yield firstPlan(target, variant, this.criteria, this.random);
      this.picker.noteFailure(variant, target.role);
    }
  }

  /** Returns the landscape with the best of some plans in one slot, or null if none is sound. */
  withBestOf(made: Landscape, index: number, plans: Iterable<HolePlan>, isExact: boolean): Landscape | null {
    const tuned = tuneHole(made.sheet, this.targetAt(index), plans, this.criteria, isExact);
    if (!tuned) return null;
    return {
      ...made,
      sheet: tuned.sheet,
      plans: made.plans.with(index, tuned.plan),
      measures: made.measures.toSpliced(index, 1, tuned.measures),
      shortfalls: made.shortfalls.with(index, tuned.shortfall),
    };
  }

  /** Solves a hole exactly. Returns null unless it is about as good as when it was tuned. */
  reviewed(made: Landscape, index: number): Landscape | null {
    const target = this.targetAt(index);
    const measures = measureQuickly(made.sheet, measuringOf(target, this.criteria, true));
    const holdsUp = shortfallOf(measures, this.criteria, target.role) <= DRIFT * made.shortfalls[index];
    return holdsUp ? { ...made, measures: made.measures.with(index, measures) } : null;
  }

  /** Returns the other holes that have some of a hole's area on their page. */
  neighborsOf(index: number): number[] {
    const { land, firstIndex, roles } = this.routed;
    const hexes = [...this.areaAt(index).samples.keys()];
    return [...roles.keys()].filter((other) => {
      const page = pageOfOwner(land, firstIndex + other);
      return other !== index && hexes.some((hex) => contains(page, hex));
    });
  }
}

/** Paints a first idea into every slot, so that each hole is tuned among its neighbors. */
function drafted(routed: RoutedLand, tuner: Tuner): Landscape {
  const { roles, slots } = routed;
  const plans: HolePlan[] = [];
  let sheet = routed.land;
  for (const index of roles.keys()) {
    const [plan] = tuner.plansAt(index, plans);
    plans.push(plan);
    sheet = paintHole(sheet, tuner.targetAt(index), plan);
  }
  if (slots.length > roles.length) sheet = paintRange(sheet, tuner.areaAt(roles.length), slots[roles.length]);
  return { ...routed, plans, sheet, measures: [], shortfalls: plans.map(() => Infinity) };
}

/** Returns null if a hole cannot be made sound. `onProgress` gets the sheet as it stands, and how many holes are tuned. */
export function tuneLandscape(
  routed: RoutedLand,
  criteria: Criteria,
  onProgress: (sheet: Sheet, holesDone: number) => void,
): Landscape | null {
  const tuner = new Tuner(routed, criteria, seededRandom(routed.seed, 'ideas'));
  const retuned = (made: Landscape, index: number, isExact: boolean): Landscape | null =>
    tuner.withBestOf(made, index, startingWith(made.plans[index], tuner.plansAt(index, made.plans)), isExact);
  let made: Landscape | null = drafted(routed, tuner);
  for (const index of routed.roles.keys()) {
    onProgress(made.sheet, index);
    made = retuned(made, index, false);
    if (!made) return null;
  }
  // A set also yields what is added to it on the way.
  const unsure = new Set(routed.roles.keys());
  let reviews = 0;
  for (const index of unsure) {
    unsure.delete(index);
    if (++reviews > MOST_REVIEWS * routed.roles.length) return null;
    const reviewed: Landscape | null = tuner.reviewed(made, index);
    made = reviewed ?? retuned(made, index, true);
    if (!made) return null;
    if (!reviewed) for (const other of tuner.neighborsOf(index)) unsure.add(other);
  }
  return made;
}

const REROLL_TRIES = 6;

/** Gives one slot another idea and line. Returns null if none is found that leaves all holes as good as they are. */
export function remakeHole(made: Landscape, index: number, criteria: Criteria): Landscape | null {
  const old = made.plans[index];
  const tuner = new Tuner(made, criteria, seededRandom(old.seed, 'reroll'));
  const isFresh = ({ tee, cup }: HolePlan): boolean => distance(tee, old.tee) + distance(cup, old.cup) >= FRESH_LINE;
  function* freshPlans(): Generator<HolePlan> {
    for (const plan of tuner.plansAt(index, made.plans, old.idea)) if (isFresh(plan)) yield plan;
  }
  for (let tries = 0; tries < REROLL_TRIES; tries++) {
    const next = tuner.withBestOf(made, index, freshPlans(), true);
    if (!next || !isFresh(next.plans[index]) || next.shortfalls[index] > DRIFT * made.shortfalls[index]) continue;
    if (tuner.neighborsOf(index).every((other) => tuner.reviewed(next, other))) return next;
  }
  return null;
}
