import type { Remote } from 'comlink';
import { createStore } from 'zustand';
import type { AnalysisApi } from '@/app/_golf/analysis.worker';
import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { messageOf } from '@/lib/core/words';
import type { GolfFinding } from '@/lib/golf/analysis/findings';
import type { HoleAnalysis } from '@/lib/golf/analysis/hole-analysis';
import { type Course, type CourseHole, holesOf, isPlayable, landmarksOf, type Sheet } from '@/lib/golf/course/course';
import type { Difficulty } from '@/lib/golf/course/terrain';
import { changesIn, rulesOf } from '@/lib/golf/rules/house-rules';

interface Results {
  readonly analysis: HoleAnalysis;
  readonly focus: readonly number[];
  readonly range: readonly GolfFinding[];
}

export type Topic = keyof Results;

/** A hole, or for the topic `range` a sheet. */
export type Subject = Pick<CourseHole, 'sheet' | 'sheetIndex' | 'holeIndex' | 'rules'>;

export interface Known<T> {
  readonly value: T;
  /** The sheet that it was worked out for. */
  readonly sheet: Sheet;
  readonly isStale: boolean;
}

interface Entry {
  readonly value: unknown;
  readonly sheet: Sheet;
  readonly basis: string;
}

/** A job that is nearly done is left to finish, as a new worker starts cold. */
const GRACE_MS = 250;

const WORK: {
  [Name in Topic]: (api: Remote<AnalysisApi>, subject: Subject, difficulty: Difficulty) => Promise<Results[Name]>;
} = {
  analysis: (api, subject, difficulty) => api.analyzeHole(subject, { difficulty, focus: 0 }),
  focus: (api, subject, difficulty) => api.worthOfFocus(subject, difficulty),
  range: (api, subject, difficulty) => api.rangeFindingsOf(subject.sheet, rulesOf(subject), difficulty),
};

/** The hole at hand alone, the par of every hole, or all that the report shows. */
export type Scope = 'hole' | 'pars' | 'report';

type Job = readonly [Topic, Subject];

const keyOf = ([topic, { sheetIndex, holeIndex }]: Job): string =>
  `${topic} ${sheetIndex} ${topic === 'range' ? '' : holeIndex}`;

/** Keeps the analysis of a course up to date in a worker, one job at a time, the hole at hand first. */
export class Analyst {
  readonly store = createStore<{
    readonly entries: ReadonlyMap<string, Entry>;
    readonly difficulty: Difficulty;
    readonly failure: string | null;
  }>(() => ({
    entries: new Map(),
    difficulty: 'standard',
    failure: null,
  }));
  private wanted: readonly Job[] = [];
  private running: { readonly job: Job; readonly basis: string } | null = null;
  private grace: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly worker: LazyWorker<AnalysisApi>) {}

  known<Name extends Topic>(topic: Name, subject: Subject): Known<Results[Name]> | null {
    const entry = this.store.getState().entries.get(keyOf([topic, subject]));
    if (!entry) return null;
    return { value: entry.value as Results[Name], sheet: entry.sheet, isStale: !this.isFor(entry, [topic, subject]) };
  }

  /** Says what is on screen. */
  follow(course: Course, sheetIndex: number, holeIndex: number | null, scope: Scope): void {
    const holes = holesOf(course).filter(({ hole }) => isPlayable(hole));
    const atHand = holes.filter((each) => each.sheetIndex === sheetIndex && each.holeIndex === holeIndex);
    const jobs = (topic: Topic, subjects: readonly Subject[]): Job[] => subjects.map((subject) => [topic, subject]);
    const ranges = course.sheets.flatMap((sheet, index) =>
      sheet.range ? { sheet, sheetIndex: index, holeIndex: 0, rules: course.rules } : [],
    );
    const report = [...jobs('analysis', holes), ...jobs('focus', atHand), ...jobs('range', ranges)];
    this.wanted = [...jobs('analysis', atHand), ...{ hole: [], pars: jobs('analysis', holes), report }[scope]];
    this.work();
  }

  /** Starts nothing new, and cancels the running job unless it ends soon. */
  rest(): void {
    this.wanted = [];
    this.work();
  }

  stop(): void {
    clearTimeout(this.grace);
    if (this.running) this.worker.cancel();
    this.running = null;
    this.wanted = [];
  }

  /** All but the ground that a result depends on. Names, pars and rules in words are not part of it. */
  private basisOf([topic, { sheet, holeIndex, rules }]: Job): string {
    const pieces =
      topic === 'range'
        ? [sheet.range?.tees, sheet.range?.zones.map((zone) => zone.hexes)]
        : landmarksOf(sheet.holes[holeIndex]);
    return JSON.stringify([this.store.getState().difficulty, pieces, changesIn({ ...rulesOf({ rules }), local: '' })]);
  }

  private isFor({ sheet, basis }: Omit<Entry, 'value'>, job: Job): boolean {
    return sheet.tiles === job[1].sheet.tiles && basis === this.basisOf(job);
  }

  private work(): void {
    clearTimeout(this.grace);
    const job = this.wanted.find(([topic, subject]) => this.known(topic, subject)?.isStale ?? true);
    const { running } = this;
    if (running) {
      const isStillNext =
        job &&
        keyOf(job) === keyOf(running.job) &&
        this.isFor({ sheet: running.job[1].sheet, basis: running.basis }, job);
      if (!isStillNext) this.grace = setTimeout(() => this.restart(), GRACE_MS);
    } else if (job) {
      void this.run(job);
    }
  }

  private restart(): void {
    this.worker.cancel();
    this.running = null;
    this.work();
  }

  private async run(job: Job): Promise<void> {
    const running = { job, basis: this.basisOf(job) };
    this.running = running;
    try {
      const value = await this.worker.call<unknown>((api) =>
        WORK[job[0]](api, job[1], this.store.getState().difficulty),
      );
      this.store.setState(({ entries }) => ({
        entries: new Map(entries).set(keyOf(job), { value, sheet: job[1].sheet, basis: running.basis }),
        failure: null,
      }));
    } catch (error) {
      this.wanted = [];
      this.store.setState({ failure: messageOf(error) });
    }
    this.running = null;
    this.work();
  }
}
