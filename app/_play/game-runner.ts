import { createStore, type StoreApi } from 'zustand';
import { notify } from '@/app/_ui/notices';
import { type Random, seededRandom } from '@/lib/core/dice/random';
import { Refusal } from '@/lib/core/file/problem';
import type { DiceSource } from '@/lib/core/file/saved-game';
import { messageOf } from '@/lib/core/words';

/** The runner needs this much from a sport to move a game along. */
export interface Autoplay<State, Answer> {
  advance(state: State, answer: Answer): State;
  /** Says how to get the next answer if no person has to give it, as for a roll or a bot. */
  automatic(state: State): ((random: Random) => Answer | Promise<Answer>) | null;
  /** Says how long to leave a state on screen before going on. */
  pauseMs(state: State): number;
  /** Counts the answers that used chance, so that a seed gives the same dice however the choices between them go. */
  usesChance(answer: Answer): boolean;
}

/** A timeline holds a game as far as it has come. */
interface Timeline<State, Answer> {
  readonly answers: readonly Answer[];
  /** There is one more state than there are answers. */
  readonly states: readonly State[];
}

interface RunnerState<State, Answer> extends Timeline<State, Answer> {
  /** These hold the game as it was before each take-back, with the latest last. */
  readonly takenBack: readonly Timeline<State, Answer>[];
  /** While a replay is watched, `at` is the index of the state that it shows. */
  readonly replay: { readonly at: number; readonly playing: boolean } | null;
  /** This says why an automatic answer did not come. */
  readonly failure: string | null;
}

/** Hears of each change that this runner makes. `discards` says that the change drops play for good. */
type OnPlay<Answer> = (answers: readonly Answer[], discards: boolean) => void;

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The tab that made the last move gives the automatic answers. Others step in only if it has gone. */
const FOLLOWER_WAIT_MS = 4000;

/** Runs a game on screen: takes people's answers, gives the automatic ones at a watchable pace, and goes back in time. */
export class GameRunner<State, Answer> {
  readonly store: StoreApi<RunnerState<State, Answer>>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** This is null while the runner is stopped. */
  private onPlay: OnPlay<Answer> | null = null;
  private isFollowing = false;
  /** Maps the state that each rewrite led to, to the game as it was before. */
  private readonly rewritten = new Map<State, Timeline<State, Answer>>();

  constructor(
    private readonly autoplay: Autoplay<State, Answer>,
    private readonly dice: DiceSource,
    start: State,
    answers: readonly Answer[],
  ) {
    const states = this.after([start], answers);
    this.store = createStore<RunnerState<State, Answer>>(() => ({
      answers,
      states,
      takenBack: [],
      replay: null,
      failure: null,
    }));
  }

  get state(): State {
    return this.store.getState().states.at(-1) as State;
  }

  get answers(): readonly Answer[] {
    return this.store.getState().answers;
  }

  /** Starts giving automatic answers. Returns a way to stop. */
  run(onPlay: OnPlay<Answer>, isFollowing = false): () => void {
    [this.onPlay, this.isFollowing] = [onPlay, isFollowing];
    const unsubscribe = this.store.subscribe(() => this.schedule());
    this.schedule();
    return () => {
      this.onPlay = null;
      unsubscribe();
      clearTimeout(this.timer);
    };
  }

  /** Gives all the answers or, telling the user why, none. */
  answer(...given: readonly Answer[]): void {
    try {
      this.play(this.timelineAfter(this.answers.length, given));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
    }
  }

  /** Replaces all answers after a step with other ones. */
  rewrite(step: number, given: readonly Answer[], discards: boolean): void {
    if (this.store.getState().replay) return;
    const timeline = this.timelineAfter(step, given);
    this.rewritten.set(timeline.states[timeline.answers.length], this.timeline);
    this.play(timeline, [], discards);
  }

  get canTakeBack(): boolean {
    return (this.rewritten.has(this.state) || this.lastChoice() >= 0) && !this.store.getState().replay;
  }

  /** Undoes a rewrite if that came last, or else goes back to the last state in which a person had to answer. */
  takeBack(): void {
    if (!this.canTakeBack) return;
    const earlier = this.rewritten.get(this.state) ?? this.timelineAfter(this.lastChoice(), []);
    this.rewritten.delete(this.state);
    this.play(earlier, [...this.store.getState().takenBack, this.timeline]);
  }

  get canRedo(): boolean {
    const { takenBack, replay } = this.store.getState();
    return takenBack.length > 0 && !replay;
  }

  /** Gives back what was last taken back, with the same dice. */
  redo(): void {
    const { takenBack } = this.store.getState();
    if (takenBack.length > 0) this.play(takenBack[takenBack.length - 1], takenBack.slice(0, -1));
  }

  /** Takes over the answers as another tab has them. */
  follow(answers: readonly Answer[]): void {
    this.isFollowing = true;
    this.rewritten.clear();
    this.store.setState(({ states, replay }) => ({
      answers,
      states: this.after([states[0]], answers),
      takenBack: [],
      replay: replay && replay.at <= answers.length ? replay : null,
      failure: null,
    }));
  }

  /** Returns the dice for the next answer. */
  random(): Random {
    return seededRandom(this.dice.seed || Math.random(), this.answers.filter(this.autoplay.usesChance).length);
  }

  watch(replay: RunnerState<State, Answer>['replay']): void {
    this.store.setState({ replay });
  }

  /** Asks again for an automatic answer, as after a failure or a change of options. */
  retry(): void {
    this.store.setState({ failure: null });
  }

  private lastChoice(): number {
    const { states } = this.store.getState();
    return states.findLastIndex((state, index) => index < states.length - 1 && !this.autoplay.automatic(state));
  }

  private get timeline(): Timeline<State, Answer> {
    return { answers: this.answers, states: this.store.getState().states };
  }

  private timelineAfter(step: number, given: readonly Answer[]): Timeline<State, Answer> {
    const { answers, states } = this.timeline;
    return { answers: [...answers.slice(0, step), ...given], states: this.after(states.slice(0, step + 1), given) };
  }

  /** Every change of the game goes through here, and none is made during a replay. */
  private play(
    timeline: Timeline<State, Answer>,
    takenBack: readonly Timeline<State, Answer>[] = [],
    discards = false,
  ): void {
    if (this.store.getState().replay) return;
    this.isFollowing = false;
    this.store.setState({ ...timeline, takenBack, failure: null });
    this.onPlay?.(timeline.answers, discards);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const now = this.store.getState();
    const { replay, states, failure } = now;
    if (replay?.playing) {
      const isLast = replay.at >= states.length - 1;
      this.timer = setTimeout(
        () => this.watch(isLast ? { ...replay, playing: false } : { ...replay, at: replay.at + 1 }),
        this.autoplay.pauseMs(states[replay.at]),
      );
    }
    const automatic = replay || failure ? null : this.autoplay.automatic(this.state);
    if (!automatic) return;
    const isStillWanted = (): boolean => this.onPlay !== null && this.store.getState() === now;
    const go = async (): Promise<void> => {
      const answer = await automatic(this.random());
      if (isStillWanted()) this.play(this.timelineAfter(now.answers.length, [answer]));
    };
    this.timer = setTimeout(
      () => go().catch((error: unknown) => isStillWanted() && this.store.setState({ failure: messageOf(error) })),
      (prefersReducedMotion() ? 0 : this.autoplay.pauseMs(this.state)) + (this.isFollowing ? FOLLOWER_WAIT_MS : 0),
    );
  }

  private after(states: State[], answers: readonly Answer[]): State[] {
    for (const answer of answers) states.push(this.autoplay.advance(states[states.length - 1], answer));
    return states;
  }
}
