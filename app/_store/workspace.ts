import { createStore, type StoreApi } from 'zustand';
import { type History, record, redo, startHistory, undo } from '@/lib/core/history';
import type { Design } from '@/lib/design/design';

export type SaveStatus = 'bundled' | 'saving' | 'saved' | 'full' | 'blocked';

export interface WorkspaceState<T> {
  readonly id: string;
  readonly history: History<T>;
  /** The design as a gesture in progress would leave it. */
  readonly draft: T | null;
  readonly status: SaveStatus;
}

/** An open design with its undo history. Every change goes through here, so every change can be undone. */
export class Workspace<T extends Design = Design> {
  readonly store: StoreApi<WorkspaceState<T>>;

  constructor(id: string, design: T, status: SaveStatus) {
    this.store = createStore<WorkspaceState<T>>(() => ({ id, history: startHistory(design), draft: null, status }));
  }

  get id(): string {
    return this.store.getState().id;
  }

  get design(): T {
    return this.store.getState().history.present;
  }

  holds<Kind extends Design['kind']>(kind: Kind): this is Workspace<Extract<Design, { kind: Kind }>> {
    return this.design.kind === kind;
  }

  /** One undo step; or part of the last one, if that had the same `mergeKey`. */
  edit(label: string, change: (design: T) => T, mergeKey?: string): void {
    this.store.setState(({ history }) => ({
      history: record(history, change(history.present), label, mergeKey),
      draft: null,
    }));
  }

  /** Shows a draft without recording it. Null drops it. */
  preview(draft: T | null): void {
    if (draft !== this.store.getState().draft) this.store.setState({ draft });
  }

  commit(label: string): void {
    const { draft } = this.store.getState();
    if (draft) this.edit(label, () => draft);
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  /** A gesture in progress holds on to the design that it began with, so history stands still meanwhile. */
  private travel(move: (history: History<T>) => History<T>): void {
    const { history, draft } = this.store.getState();
    if (!draft) this.store.setState({ history: move(history) });
  }
}
