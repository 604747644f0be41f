import { createStore } from 'zustand';
import type { Job, WorkerPool } from '@/app/_workers/worker-pool';
import { messageOf } from '@/lib/core/words';
import type { Sheet } from '@/lib/golf/course/course';
import type { Difficulty } from '@/lib/golf/course/terrain';
import type { AnalysisApi } from '../../analysis.worker';
import { basisOf, type Question, type Results, type Subject, type Topic, WORK } from './topics';

export interface Known<T> {
  readonly value: T;
  /** The value was worked out for this sheet. */
  readonly sheet: Sheet;
  readonly isStale: boolean;
}

interface Entry {
  readonly value: unknown;
  readonly sheet: Sheet;
  readonly jobId: string;
}

const keyOf = ([topic, { sheetIndex, holeIndex }]: Question): string =>
  `${topic} ${sheetIndex} ${topic === 'range' ? '' : holeIndex}`;

/** Keeps the latest answer to each question about a course, and has those worked out again that are outdated. */
export class AnalysisCache {
  readonly store = createStore<{
    readonly entries: ReadonlyMap<string, Entry>;
    readonly difficulty: Difficulty;
    readonly failure: string | null;
  }>(() => ({
    entries: new Map(),
    difficulty: 'standard',
    failure: null,
  }));
  private questions: readonly Question[] = [];

  constructor(private readonly pool: WorkerPool<AnalysisApi>) {}

  known<Name extends Topic>(topic: Name, subject: Subject): Known<Results[Name]> | null {
    const entry = this.store.getState().entries.get(keyOf([topic, subject]));
    if (!entry) return null;
    const isStale = entry.jobId !== this.jobIdOf([topic, subject]);
    return { value: entry.value as Results[Name], sheet: entry.sheet, isStale };
  }

  /** Replaces the questions, the most urgent first. */
  ask(questions: readonly Question[]): void {
    this.questions = questions;
    // After an edit, the last coaching is the baseline; after an undo, it is the other way around.
    this.file(new Map([...this.store.getState().entries.values()].map(({ jobId, value }) => [jobId, value])));
    this.pool.want(
      'background',
      this.open().map((question) => this.jobFor(question)),
    );
  }

  private jobIdOf(question: Question): string {
    return `${this.store.getState().difficulty} ${basisOf(question)}`;
  }

  private open(): Question[] {
    return this.questions.filter(([topic, subject]) => this.known(topic, subject)?.isStale ?? true);
  }

  /** Takes answers by the id of their job. An answer that comes too late for any question is dropped. */
  private file(answers: ReadonlyMap<string, unknown>): void {
    const added = this.open().flatMap((question): [string, Entry][] => {
      const jobId = this.jobIdOf(question);
      return answers.has(jobId)
        ? [[keyOf(question), { value: answers.get(jobId), sheet: question[1].sheet, jobId }]]
        : [];
    });
    if (added.length > 0)
      this.store.setState(({ entries }) => ({ entries: new Map([...entries, ...added]), failure: null }));
  }

  private jobFor(question: Question): Job<AnalysisApi> {
    const [[topic, subject], id, { difficulty }] = [question, this.jobIdOf(question), this.store.getState()];
    return {
      id,
      run: (call) =>
        call<unknown>((api) => WORK[topic](api, subject, difficulty)).then(
          (value) => this.file(new Map([[id, value]])),
          (error) => {
            this.ask([]);
            this.store.setState({ failure: messageOf(error) });
          },
        ),
    };
  }
}
