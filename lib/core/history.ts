/** Undo and redo over immutable documents. Steps share all that an edit left alone, so they are cheap. */

interface Step<T> {
  readonly document: T;
  /** Names the edit between this document and the next toward the present. */
  readonly label: string;
}

export interface History<T> {
  readonly past: readonly Step<T>[];
  readonly present: T;
  readonly future: readonly Step<T>[];
  /** Edits in a row with the same key, such as the letters of a name, make one step. */
  readonly mergeKey: string | null;
}

export const MOST_UNDO_STEPS = 300;

export const startHistory = <T>(present: T): History<T> => ({ past: [], present, future: [], mergeKey: null });

export function record<T>(history: History<T>, present: T, label: string, mergeKey: string | null = null): History<T> {
  if (present === history.present) return history;
  const merges = mergeKey !== null && mergeKey === history.mergeKey;
  const past = merges ? history.past : [...history.past, { document: history.present, label }].slice(-MOST_UNDO_STEPS);
  return { past, present, future: [], mergeKey };
}

export function undo<T>(history: History<T>): History<T> {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { document: history.present, label: step.label }];
  return { past: history.past.slice(0, -1), present: step.document, future, mergeKey: null };
}

export function redo<T>(history: History<T>): History<T> {
  const reversed = undo({ ...history, past: history.future, future: history.past });
  return reversed.present === history.present ? history : { ...reversed, past: reversed.future, future: reversed.past };
}

/** Changes every document alike, so that no undo takes the change back. */
export function rewrite<T>(history: History<T>, change: (document: T) => T): History<T> {
  const each = (steps: readonly Step<T>[]): Step<T>[] =>
    steps.map(({ document, label }) => ({ document: change(document), label }));
  return { ...history, past: each(history.past), present: change(history.present), future: each(history.future) };
}
