import { createStore, type StoreApi } from 'zustand';
import { type History, record, redo, startHistory, undo } from '@/lib/core/history';

export interface UndoableState<T> {
  readonly history: History<T>;
  /** This is the document as the gesture in progress would leave it. */
  readonly preview: T | null;
  /** This is false if the last change was an undo, a redo, or another document taking this one's place. */
  readonly wasEdited: boolean;
}

/** Holds a document with its undo history. Every edit goes through here, so every edit can be undone. */
export class Undoable<T> {
  readonly store: StoreApi<UndoableState<T>>;

  constructor(document: T) {
    this.store = createStore<UndoableState<T>>(() => ({
      history: startHistory(document),
      preview: null,
      wasEdited: false,
    }));
  }

  /** Calls the listener whenever the document has changed, but not for a preview. */
  onChange(listener: (before: T, wasEdited: boolean) => void): void {
    this.store.subscribe(({ history, wasEdited }, before) => {
      if (history.present !== before.history.present) listener(before.history.present, wasEdited);
    });
  }

  /** Makes one undo step, or joins the last step if that had the same `mergeKey`. */
  edit(label: string, change: (document: T) => T, mergeKey?: string): void {
    this.store.setState(({ history }) => ({
      history: record(history, change(history.present), label, mergeKey),
      preview: null,
      wasEdited: true,
    }));
  }

  /** Shows a document without recording it. Passing null drops the preview. */
  preview(preview: T | null): void {
    if (preview !== this.store.getState().preview) this.store.setState({ preview });
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  /** The history stands still during a preview, so that a stray key does not throw a stroke away. */
  private travel(move: (history: History<T>) => History<T>): void {
    const { history, preview } = this.store.getState();
    if (!preview) this.store.setState({ history: move(history), wasEdited: false });
  }
}
