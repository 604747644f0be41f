import { createStore, type StoreApi } from 'zustand';
import { notify } from '@/app/_ui/notices';
import { type Random, seededRandom } from '@/lib/core/dice/random';
import { Refusal } from '@/lib/core/file/problem';
import type { DiceSource } from '@/lib/core/file/saved-game';
import { messageOf } from '@/lib/core/words';

/** What a table needs to know to move a game along. */
export interface Autoplay<State, Answer> {
  advance(state: State, answer: Answer): State;
  /** How to get the next answer if no person has to give it, as for a roll or a bot. */
  automatic(state: State): ((random: Random) => Answer | Promise<Answer>) | null;
  /** How long to leave a state on screen before going on. */
  pauseMs(state: State): number;
  /** Counts the answers that used chance, so that a seed gives the same dice however the choices between them go. */
  usesChance(answer: Answer): boolean;
}

export interface TableState<State, Answer> {
  readonly answers: readonly Answer[];
  /** One more than there are answers. */
  readonly states: readonly State[];
  /** While a replay is watched, the index of the state that it shows. */
  readonly replay: { readonly at: number; readonly playing: boolean } | null;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Runs a game on screen: takes people's answers, gives the automatic ones at a watchable pace, and goes back in time. */
export class GameTable<State, Answer> {
  readonly store: StoreApi<TableState<State, Answer>>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isRunning = false;

  constructor(
    private readonly autoplay: Autoplay<State, Answer>,
    private readonly dice: DiceSource,
    start: State,
    answers: readonly Answer[],
  ) {
    this.store = createStore<TableState<State, Answer>>(() => ({
      answers,
      states: this.after([start], answers),
      replay: null,
    }));
  }

  get state(): State {
    return this.store.getState().states.at(-1) as State;
  }

  /** Starts giving automatic answers. Returns a way to stop. */
  run(): () => void {
    this.isRunning = true;
    const unsubscribe = this.store.subscribe(() => this.schedule());
    this.schedule();
    return () => {
      this.isRunning = false;
      unsubscribe();
      clearTimeout(this.timer);
    };
  }

  /** Gives all the answers or, telling the user why, none. */
  answer(...given: readonly Answer[]): void {
    try {
      this.store.setState(({ answers, states }) => ({
        answers: [...answers, ...given],
        states: this.after(states, given),
      }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
    }
  }

  /** The dice for the next answer. */
  random(): Random {
    const used = this.store.getState().answers.filter(this.autoplay.usesChance).length;
    return seededRandom(this.dice.seed || Math.random(), used);
  }

  /** The index of the last earlier state in which a person had to answer, or -1. */
  lastChoice(): number {
    return this.store
      .getState()
      .states.slice(0, -1)
      .findLastIndex((state) => this.autoplay.automatic(state) === null);
  }

  rewindTo(index: number): void {
    if (index >= 0)
      this.store.setState(({ answers, states }) => ({
        answers: answers.slice(0, index),
        states: states.slice(0, index + 1),
        replay: null,
      }));
  }

  watch(replay: TableState<State, Answer>['replay']): void {
    this.store.setState({ replay });
  }

  schedule(): void {
    clearTimeout(this.timer);
    const now = this.store.getState();
    const { replay, states } = now;
    if (replay?.playing) {
      const isLast = replay.at >= states.length - 1;
      this.timer = setTimeout(
        () => this.watch(isLast ? { ...replay, playing: false } : { ...replay, at: replay.at + 1 }),
        this.autoplay.pauseMs(states[replay.at]),
      );
    }
    const automatic = replay ? null : this.autoplay.automatic(this.state);
    if (!automatic) return;
    const go = async (): Promise<void> => {
      const answer = await automatic(this.random());
      if (this.isRunning && this.store.getState() === now) this.answer(answer);
    };
    this.timer = setTimeout(
      () => go().catch((error: unknown) => notify(messageOf(error))),
      prefersStillness() ? 0 : this.autoplay.pauseMs(this.state),
    );
  }

  private after(states: readonly State[], answers: readonly Answer[]): State[] {
    const all = [...states];
    for (const answer of answers) all.push(this.autoplay.advance(all[all.length - 1], answer));
    return all;
  }
}
