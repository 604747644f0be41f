import { createStore } from 'zustand';
import { type Course, isPlayable } from '@/lib/golf/course/course';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { basisOf } from './topics';

export interface Earlier {
  /** This is the hole before the last change that could have altered its play. */
  readonly previous?: CourseHole;
  readonly pinned?: CourseHole;
}

/** Finds the same hole in another state of the course. Holes have no ids, so where some came or went, only an untouched one is found. */
function counterpart(hole: CourseHole, others: readonly CourseHole[], isSameCount: boolean): CourseHole | undefined {
  const inPlace = others[hole.number - 1];
  if (inPlace?.hole === hole.hole) return inPlace;
  const moved = others.find((other) => other.hole === hole.hole);
  return moved ?? (isSameCount && inPlace.sheetIndex === hole.sheetIndex ? inPlace : undefined);
}

export const playsAlike = (a: CourseHole, b: CourseHole): boolean =>
  basisOf(['coaching', a]) === basisOf(['coaching', b]);

/** Remembers what each hole of a course can be compared with, by its number less one. */
export class Versions {
  readonly store = createStore<{ readonly holes: readonly Earlier[] }>(() => ({ holes: [] }));

  /** Returns the pinned version, or else the previous one. */
  baselineOf({ number, hole }: CourseHole): CourseHole | undefined {
    const { pinned, previous } = this.store.getState().holes[number - 1] ?? {};
    return isPlayable(hole) ? (pinned ?? previous) : undefined;
  }

  isPinned({ number }: CourseHole): boolean {
    return this.store.getState().holes[number - 1]?.pinned !== undefined;
  }

  /** Passing null takes the pin away. */
  pin(number: number, version: CourseHole | null): void {
    const holes = [...this.store.getState().holes];
    holes[number - 1] = { ...holes[number - 1], pinned: version ?? undefined };
    this.store.setState({ holes });
  }

  follow(before: Course, after: Course): void {
    const [old, now] = [holesOf(before), holesOf(after)];
    const holes = now.map((hole): Earlier => {
      const was = counterpart(hole, old, old.length === now.length);
      if (!was) return {};
      const known = this.store.getState().holes[was.number - 1];
      return isPlayable(was.hole) && !playsAlike(was, hole) ? { ...known, previous: was } : { ...known };
    });
    this.store.setState({ holes });
  }
}
