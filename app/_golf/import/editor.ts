import { Camera } from '@/app/_canvas/camera';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { Editor } from '@/app/_editor/editor';
import { Undoable } from '@/app/_store/undoable';
import { announce, notify } from '@/app/_ui/notices';
import { gapToLine } from '@/lib/core/geometry/lines';
import { updateAt } from '@/lib/core/lists';
import { nearest } from '@/lib/core/numbers';
import { moveCup, moveTee, newHole, type Pointing, placeHole, teeAt } from '@/lib/golf/import/corrections';
import type { RealCourse } from '@/lib/golf/import/real-course';
import { type RealHole, SHORTEST_REAL_HOLE } from '@/lib/golf/import/real-hole';
import { aimAt, holeHandles } from './handles';
import { holeMarks } from './hole-marks';
import { recallCorrections, rememberCorrections } from './remembered-corrections';
import type { Holes, ReviewContext, ReviewState, Task } from './state';

const PIXELS_A_METER = { least: 0.03, most: 6 };

const TOO_SHORT = `A hole needs at least ${SHORTEST_REAL_HOLE} m from tee to green.`;

export function promptFor(task: Task, selection: number): string {
  switch (task.kind) {
    case 'tee':
    case 'green':
      return `Tap the ${task.kind} of hole ${selection + 1}.`;
    case 'new tee':
      return 'Tap the tee of the new hole.';
    case 'new green':
      return 'Now tap its green.';
    case 'order':
      return `Tap the holes in the order of play. Which is hole ${task.done + 1}?`;
  }
}

/** Lets the user put the holes right on the real map. */
export class ReviewEditor extends Editor<Holes, ReviewState, ReviewContext> {
  declare readonly edits: Undoable<Holes>;
  readonly tool = { handles: holeHandles, marks: holeMarks };
  readonly clearedByPress = { crosshair: null };
  /** This is true if the review began with corrections from an earlier visit. */
  readonly isResumed: boolean;

  constructor(readonly realCourse: RealCourse) {
    const kept = recallCorrections(realCourse);
    const camera = new Camera(PIXELS_A_METER.least, PIXELS_A_METER.most);
    super(new Undoable(kept ?? realCourse.holes), camera, { selection: 0, task: null, crosshair: null });
    this.isResumed = kept !== undefined;
    this.edits.onChange(() => {
      rememberCorrections(realCourse, this.document);
      this.select(this.state.selection);
    });
  }

  get document(): Holes {
    return this.edits.store.getState().history.present;
  }

  contextOf(holes: Holes): ReviewContext {
    return { area: this.realCourse, holes, state: this.state, pixel: this.pixel };
  }

  preview(holes: Holes | null): void {
    this.edits.preview(holes);
  }

  protected record(label: string, holes: Holes, mergeKey?: string): boolean {
    this.edits.edit(label, () => holes, mergeKey);
    return true;
  }

  ask(task: Task | null): void {
    this.set({ task });
  }

  /** Takes a tap on a hole, on the map or in the list. */
  pick(index: number): void {
    const { task } = this.state;
    if (task?.kind !== 'order') this.select(index);
    else if (index >= task.done) this.giveNextNumber(index, task.done);
  }

  override tap(at: Pointer): boolean {
    const { task } = this.state;
    const pointing = aimAt(at, this.pixel);
    if (task?.kind === 'tee' || task?.kind === 'green') this.moveEnd(task.kind, pointing);
    else if (task?.kind === 'new tee') this.ask({ kind: 'new green', tee: teeAt(this.realCourse, pointing) });
    else if (task?.kind === 'new green') this.add(newHole(this.realCourse, task.tee, pointing));
    else {
      const index = nearest(
        [...this.document.keys()],
        (each) => gapToLine(this.document[each].line, pointing),
        1.5 * pointing.reach,
      );
      if (index !== null) this.pick(index);
    }
    return task !== null;
  }

  update(index: number, label: string, change: (hole: RealHole) => RealHole, mergeKey?: string): void {
    this.change(label, updateAt(this.document, index, change), index, mergeKey);
  }

  renumber(from: number, to: number): void {
    this.change('renumber a hole', placeHole(this.document, from, to), to);
  }

  remove(index: number): void {
    this.change('remove a hole', this.document.toSpliced(index, 1), index);
    announce(`Removed hole ${index + 1}.`);
  }

  startOver(): void {
    this.change('start over', this.realCourse.holes, 0);
  }

  travel(way: 'undo' | 'redo'): void {
    const { task } = this.state;
    this.edits[way]();
    // A wrong tap should not end the numbering.
    const isWrongTap = way === 'undo' && task?.kind === 'order' && task.done > 0;
    this.ask(isWrongTap ? { kind: 'order', done: task.done - 1 } : null);
  }

  private giveNextNumber(index: number, done: number): void {
    // The copy makes every tap a step to undo, even if the hole had that number already.
    this.change('renumber a hole', [...placeHole(this.document, index, done)], done);
    if (done + 1 < this.document.length) this.ask({ kind: 'order', done: done + 1 });
  }

  private moveEnd(end: 'tee' | 'green', pointing: Pointing): void {
    const { selection } = this.state;
    const moved = (end === 'tee' ? moveTee : moveCup)(this.realCourse, this.document[selection], pointing);
    if (moved === this.document[selection]) notify(TOO_SHORT);
    else this.update(selection, `move a ${end}`, () => moved);
  }

  private add(hole: RealHole | null): void {
    if (hole) this.change('add a hole', [...this.document, hole], this.document.length);
    else notify(TOO_SHORT);
  }

  private change(label: string, holes: Holes, selection: number, mergeKey?: string): void {
    this.record(label, holes, mergeKey);
    this.select(selection);
  }

  private select(index: number): void {
    this.set({ selection: Math.min(index, this.document.length - 1), task: null });
  }
}
