/** The holes on the real map while the user puts them right, and what a tap on the map means at the moment. */
import { createStore } from 'zustand';
import { announce, notify } from '@/app/_ui/notices';
import { gapToLine } from '@/lib/core/geometry/lines';
import type { Point } from '@/lib/core/geometry/plane';
import { type History, record, redo, startHistory, undo } from '@/lib/core/history';
import { updateAt } from '@/lib/core/lists';
import { nearest } from '@/lib/core/numbers';
import { type Aim, moveCup, moveTee, newHole, placeHole, teeAt } from '@/lib/golf/import/corrections';
import { type RealHole, SHORTEST_HOLE } from '@/lib/golf/import/real-hole';
import type { Survey } from '@/lib/golf/import/survey';
import { keepCorrections, keptCorrections } from './kept-corrections';

type Holes = readonly RealHole[];

/** A question that the next tap answers. */
type Task =
  | { readonly kind: 'tee' | 'green' | 'new tee' }
  | { readonly kind: 'new green'; readonly tee: Point }
  | { readonly kind: 'order'; readonly done: number };

interface ReviewState {
  readonly history: History<Holes>;
  /** The index of the hole that is being worked on. */
  readonly selection: number;
  readonly task: Task | null;
}

const TOO_SHORT = `A hole needs at least ${SHORTEST_HOLE} m from tee to green.`;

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

export class Review {
  readonly store;
  /** Whether it began with corrections from an earlier visit. */
  readonly isResumed: boolean;

  constructor(readonly survey: Survey) {
    const kept = keptCorrections(survey);
    this.isResumed = kept !== undefined;
    this.store = createStore<ReviewState>(() => ({
      history: startHistory(kept ?? survey.holes),
      selection: 0,
      task: null,
    }));
  }

  get holes(): Holes {
    return this.store.getState().history.present;
  }

  ask(task: Task | null): void {
    this.store.setState({ task });
  }

  /** A hole is tapped, on the map or in the list. */
  pick(index: number): void {
    const { task } = this.store.getState();
    if (task?.kind !== 'order') this.store.setState({ selection: index, task: null });
    else if (index >= task.done) this.giveNextNumber(index, task.done);
  }

  tap(aim: Aim): void {
    const { task } = this.store.getState();
    if (task?.kind === 'tee' || task?.kind === 'green') this.moveEnd(task.kind, aim);
    else if (task?.kind === 'new tee') this.ask({ kind: 'new green', tee: teeAt(this.survey, aim) });
    else if (task?.kind === 'new green') this.add(newHole(this.survey, task.tee, aim));
    else {
      const index = nearest([...this.holes.keys()], (each) => gapToLine(this.holes[each].line, aim), 1.5 * aim.reach);
      if (index !== null) this.pick(index);
    }
  }

  update(index: number, label: string, change: (hole: RealHole) => RealHole, mergeKey?: string): void {
    this.change(label, updateAt(this.holes, index, change), index, mergeKey);
  }

  renumber(from: number, to: number): void {
    this.change('renumber a hole', placeHole(this.holes, from, to), to);
  }

  remove(index: number): void {
    this.change('remove a hole', this.holes.toSpliced(index, 1), index);
    announce(`Removed hole ${index + 1}.`);
  }

  startOver(): void {
    this.change('start over', this.survey.holes, 0);
  }

  travel(way: 'undo' | 'redo'): void {
    const { history, selection, task } = this.store.getState();
    this.show((way === 'undo' ? undo : redo)(history), selection);
    // A wrong tap should not end the numbering.
    const isWrongTap = way === 'undo' && task?.kind === 'order' && task.done > 0;
    if (isWrongTap) this.ask({ kind: 'order', done: task.done - 1 });
  }

  private giveNextNumber(index: number, done: number): void {
    // A copy, so that every tap is a step to undo, even if the hole had that number already.
    this.change('renumber a hole', [...placeHole(this.holes, index, done)], done);
    if (done + 1 < this.holes.length) this.ask({ kind: 'order', done: done + 1 });
  }

  private moveEnd(end: 'tee' | 'green', aim: Aim): void {
    const { selection } = this.store.getState();
    const moved = (end === 'tee' ? moveTee : moveCup)(this.survey, this.holes[selection], aim);
    if (moved === this.holes[selection]) notify(TOO_SHORT);
    else this.update(selection, `move a ${end}`, () => moved);
  }

  private add(hole: RealHole | null): void {
    if (hole) this.change('add a hole', [...this.holes, hole], this.holes.length);
    else notify(TOO_SHORT);
  }

  private change(label: string, holes: Holes, selection: number, mergeKey?: string): void {
    this.show(record(this.store.getState().history, holes, label, mergeKey), selection);
  }

  private show(history: History<Holes>, selection: number): void {
    if (history.present !== this.holes) keepCorrections(this.survey, history.present);
    this.store.setState({ history, selection: Math.min(selection, history.present.length - 1), task: null });
  }
}
