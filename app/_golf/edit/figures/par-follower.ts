import type { Workspace } from '@/app/_store/workspace';
import { announce } from '@/app/_ui/notices';
import { changedHoles, parAfter } from '@/lib/golf/analysis/following-par';
import type { Course } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { setPar } from '@/lib/golf/edit/holes';

/** A change would cancel the gesture that is running, so the follower looks again after this long. */
const RETRY_MS = 200;

/** After each edit, gives the holes that it has changed their new par, as a part of that edit's undo step. */
export class ParFollower {
  /** Every par of this course has been seen to. */
  private settled: Course;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace<Course>,
    private readonly meanOf: (hole: CourseHole) => Promise<number>,
    private readonly isBusy: () => boolean,
  ) {
    this.settled = workspace.work;
    workspace.onChange((_before, wasEdited) => {
      if (wasEdited) this.follow();
      else this.settled = workspace.work;
    });
  }

  /** Taking turns skips the edits that are over before the solver is free. If it fails, the pars stay, and the report says why. */
  private follow(): void {
    this.turn = this.turn.then(() => this.amend(this.workspace.work)).catch(() => undefined);
  }

  private async amend(course: Course): Promise<void> {
    const { workspace } = this;
    let amended = course;
    const news: string[] = [];
    for (const change of changedHoles(this.settled, course)) {
      const par = await parAfter(change, this.meanOf);
      if (workspace.work !== course) return;
      if (par === change.after.hole.par) continue;
      amended = setPar(amended, change.after, par);
      news.push(`Hole ${change.after.number} is now a par ${par}.`);
    }
    if (amended !== course && this.isBusy()) {
      setTimeout(() => this.follow(), RETRY_MS);
      return;
    }
    this.settled = amended;
    if (amended === course) return;
    workspace.amend(() => amended);
    announce(news.join(' '));
  }
}
