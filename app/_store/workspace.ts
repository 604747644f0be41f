import { createStore, type StoreApi } from 'zustand';
import { type History, record, redo, rewrite, startHistory, undo } from '@/lib/core/history';
import type { Design } from '@/lib/design/design';
import type { Work } from '@/lib/design/work';
import type { StoreFailure } from './database';

/** A design that is `deleted` lies in the bin; one that is `destroyed` is only in this tab. */
export type SaveStatus = 'bundled' | 'saving' | 'saved' | 'deleted' | 'destroyed' | StoreFailure;

export const FROM_ANOTHER_TAB = 'Changes from another tab';

export interface WorkspaceState<T> {
  readonly id: string;
  readonly history: History<T>;
  /** The design as a gesture in progress would leave it. */
  readonly preview: T | null;
  readonly status: SaveStatus;
  /** Whether the design last changed by an edit, and not by undo, redo or another design taking its place. */
  readonly wasEdited: boolean;
}

/** An open design, or a pack, with its undo history. Every edit goes through here, so every edit can be undone. */
export class Workspace<T extends Work = Design> {
  readonly store: StoreApi<WorkspaceState<T>>;

  constructor(id: string, design: T, status: SaveStatus) {
    this.store = createStore<WorkspaceState<T>>(() => ({
      id,
      history: startHistory(design),
      preview: null,
      status,
      wasEdited: false,
    }));
  }

  get id(): string {
    return this.store.getState().id;
  }

  get design(): T {
    return this.store.getState().history.present;
  }

  get failure(): StoreFailure | null {
    const { status } = this.store.getState();
    return status === 'full' || status === 'blocked' ? status : null;
  }

  holds<Kind extends Work['kind']>(...kinds: readonly Kind[]): this is Workspace<Extract<Work, { kind: Kind }>> {
    return kinds.some((kind) => kind === this.design.kind);
  }

  /** One undo step; or part of the last one, if that had the same `mergeKey`. */
  edit(label: string, change: (design: T) => T, mergeKey?: string): void {
    this.store.setState(({ history }) => ({
      history: record(history, change(history.present), label, mergeKey),
      preview: null,
      wasEdited: true,
    }));
  }

  /** Like `edit`, but each change of one step starts from the design before the step, so that passing values leave no trace. */
  adjust(label: string, change: (design: T) => T, mergeKey: string): void {
    const { past, mergeKey: lastKey } = this.store.getState().history;
    this.edit(label, (design) => change(lastKey === mergeKey ? past[past.length - 1].document : design), mergeKey);
  }

  /** An undo step that puts a whole other design in this one's place. */
  replace(label: string, design: T, mergeKey?: string): void {
    this.store.setState(({ history }) => ({
      history: record(history, design, label, mergeKey),
      preview: null,
      wasEdited: false,
    }));
  }

  /** Gives a copy a name of its own, which is no step to undo. */
  rename(from: string, to: string): void {
    this.rewrite((design) => (design.name === from ? { ...design, name: to } : design));
  }

  /** Changes every step of the history alike. */
  rewrite(change: (design: T) => T): void {
    this.store.setState(({ history, preview }) => ({
      history: rewrite(history, change),
      preview: preview && change(preview),
    }));
  }

  /** Shows a preview without recording it. Null drops it. */
  preview(preview: T | null): void {
    if (preview !== this.store.getState().preview) this.store.setState({ preview });
  }

  commit(label: string): void {
    const { preview } = this.store.getState();
    if (preview) this.edit(label, () => preview);
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  /** A gesture in progress holds on to the design that it began with, so history stands still meanwhile. */
  private travel(move: (history: History<T>) => History<T>): void {
    const { history, preview } = this.store.getState();
    if (!preview) this.store.setState({ history: move(history), wasEdited: false });
  }
}
