import type { StoreApi } from 'zustand';
import { record, rewrite } from '@/lib/core/history';
import type { Design } from '@/lib/work/sports';
import type { Work } from '@/lib/work/work';
import type { StoreFailure } from './database';
import { Undoable, type UndoableState } from './undoable';

/** Work that is `deleted` lies in the bin, and work that is `destroyed` is only in this tab. */
export type SaveStatus = 'bundled' | 'saving' | 'saved' | 'deleted' | 'destroyed' | StoreFailure;

export const FROM_ANOTHER_TAB = 'Changes from another tab';

export interface WorkspaceState<T> extends UndoableState<T> {
  readonly id: string;
  readonly status: SaveStatus;
}

/** Holds an open piece of work, with its undo history and its place in the store. */
export class Workspace<T extends Work = Design> extends Undoable<T> {
  declare readonly store: StoreApi<WorkspaceState<T>>;

  constructor(id: string, work: T, status: SaveStatus) {
    super(work);
    this.store.setState({ id, status });
  }

  get id(): string {
    return this.store.getState().id;
  }

  get work(): T {
    return this.store.getState().history.present;
  }

  get failure(): StoreFailure | null {
    const { status } = this.store.getState();
    return status === 'full' || status === 'blocked' ? status : null;
  }

  holds<Kind extends Work['kind']>(...kinds: readonly Kind[]): this is Workspace<Extract<Work, { kind: Kind }>> {
    return kinds.some((kind) => kind === this.work.kind);
  }

  /** Works like `edit`, but each change of one step starts from before that step, so that passing values leave no trace. */
  adjust(label: string, change: (work: T) => T, mergeKey: string): void {
    const { past, mergeKey: lastKey } = this.store.getState().history;
    this.edit(label, (work) => change(lastKey === mergeKey ? past[past.length - 1].document : work), mergeKey);
  }

  /** Adds to the last step what has followed from it, so that one undo takes back both. */
  amend(change: (work: T) => T): void {
    this.store.setState(({ history }) => ({ history: { ...history, present: change(history.present) } }));
  }

  /** Makes an undo step that puts whole other work in the place of this. */
  replace(label: string, work: T, mergeKey?: string): void {
    this.store.setState(({ history }) => ({
      history: record(history, work, label, mergeKey),
      preview: null,
      wasEdited: false,
    }));
  }

  /** Gives a copy a name of its own, which is no step to undo. */
  rename(from: string, to: string): void {
    this.rewrite((work) => (work.name === from ? { ...work, name: to } : work));
  }

  /** Changes every step of the history alike. */
  rewrite(change: (work: T) => T): void {
    this.store.setState(({ history, preview }) => ({
      history: rewrite(history, change),
      preview: preview && change(preview),
    }));
  }
}
