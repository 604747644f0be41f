import { memoize } from 'es-toolkit';
import { createStore } from 'zustand';
import { notify } from '@/app/_ui/notices';
import { cached } from '@/lib/core/cache';
import { continues, type GameSlot, parseSavedGame, type SavedGame, writeSavedGame } from '@/lib/work/saved-game';
import { fingerprintOfGame, type GamePlace, loadGame, saveGame } from './games';
import { newId } from './ids';
import { dropRescue, findGameRescue, leaveGameRescue, onLeaving } from './rescue-copies';
import { watchWorkInTabs } from './tabs';

export interface SlotState {
  /** This is undefined while the game loads, and null if there is none. */
  readonly game: SavedGame | null | undefined;
  /** This goes up when another game takes the slot, but not as a game goes on. */
  readonly gameNumber: number;
  /** This is true if the last move was made in another tab while this one was open. */
  readonly isPlayedElsewhere: boolean;
  /** The next set-up starts from this game, which was in the slot before. */
  readonly previous: SavedGame | null;
  readonly unreadable: { readonly text: string; readonly reason: string } | null;
}

const HAS_RESCUE =
  'This browser cannot store the game as usual, and keeps only a rescue copy. “Save the game” keeps it in a file.';
const HAS_NO_RESCUE = 'This browser cannot store the game, so a reload may end it. “Save the game” keeps it in a file.';

/** The rolls that open a game and the first tee may come by themselves, so they are no play to keep. */
const hasBegun = ({ answers }: SavedGame): boolean =>
  answers.some((each) => !('kind' in each) || (each.kind !== 'roll' && each.kind !== 'tee'));

/** Holds the game in one slot of a design, keeps it in the browser's store, and follows other tabs that play it. */
export class GameStore {
  readonly store = createStore<SlotState>(() => ({
    game: undefined,
    gameNumber: 0,
    isPlayedElsewhere: false,
    previous: null,
    unreadable: null,
  }));
  /** This resolves once the stored game is known. */
  readonly loaded: Promise<void>;
  private rescueKey = newId();
  /** This is the fingerprint of the game that the store is known to have had. */
  private seen = fingerprintOfGame(null);
  /** The store has refused to add these to the past games. The next save tries them again. */
  private setAside: readonly string[] = [];
  private saves = 0;
  private isUnsaved = false;
  private warning = '';

  constructor(
    private readonly owner: { readonly id: string },
    private readonly slot: GameSlot,
  ) {
    this.loaded = this.load();
    watchWorkInTabs('games', owner, () => this.catchUp());
    onLeaving(() => this.isUnsaved && this.rescue());
  }

  get game(): SavedGame | null {
    return this.store.getState().game ?? null;
  }

  get place(): GamePlace {
    return { id: this.owner.id, slot: this.slot };
  }

  /** Puts another game in the slot, or none. Returns whether the game that was there has joined the past games. */
  start(game: SavedGame | null): boolean {
    const leaving = this.textToKeep();
    this.fillSlot({ game, isPlayedElsewhere: false });
    void this.save(leaving);
    return leaving !== null;
  }

  /** Records that the game has gone on or back. With `keepsPast`, it also stays among the past games as it was. */
  record(answers: SavedGame['answers'], keepsPast = false): void {
    const leaving = keepsPast ? this.textToKeep() : null;
    this.store.setState({ game: { ...this.game, answers } as SavedGame, isPlayedElsewhere: false });
    void this.save(leaving);
  }

  private textToKeep(): string | null {
    const { game, unreadable } = this.store.getState();
    return game && hasBegun(game) ? writeSavedGame(game) : (unreadable?.text ?? null);
  }

  private fillSlot(state: Pick<SlotState, 'game' | 'isPlayedElsewhere'> & Partial<SlotState>): void {
    this.store.setState((now) => ({
      unreadable: null,
      gameNumber: now.gameNumber + 1,
      previous: now.game ?? now.previous,
      ...state,
    }));
  }

  /** Returns whether the game is safe. */
  private rescue(): boolean {
    const { game, place, seen } = this;
    return game !== null && leaveGameRescue(this.rescueKey, { ...place, text: writeSavedGame(game), replaced: seen });
  }

  private async save(leaving: string | null): Promise<void> {
    const save = ++this.saves;
    const setAside = [...this.setAside, ...(leaving === null ? [] : [leaving])];
    [this.isUnsaved, this.setAside] = [true, []];
    try {
      const text = this.game && writeSavedGame(this.game);
      const saved = await saveGame({ ...this.place, text, setAside }, (fingerprint) => fingerprint === this.seen);
      this.seen = saved.fingerprint;
      if (saved.hasClashed) notify('Another tab played on at the same time. Its game is kept under Past games.');
      if (save < this.saves) return;
      this.isUnsaved = false;
      dropRescue(this.rescueKey);
    } catch {
      this.setAside = [...this.setAside, ...setAside];
      const warning = this.rescue() ? HAS_RESCUE : HAS_NO_RESCUE;
      if (this.game && warning !== this.warning) notify(warning);
      this.warning = warning;
    }
  }

  /** A game that the store refused at the last visit goes on, and tries again to be saved. */
  private async load(): Promise<void> {
    const rescue = await findGameRescue(this.place);
    const read = rescue && parseSavedGame(rescue.save.text);
    if (!rescue || !read?.ok) return this.catchUp();
    const stored = await loadGame(this.place).catch(() => null);
    if (this.saves > 0) return;
    [this.rescueKey, this.seen] = [rescue.key, fingerprintOfGame(stored)];
    this.fillSlot({ game: read.value, isPlayedElsewhere: false });
    void this.save(stored === null || continues(rescue.save.text, stored) ? null : stored);
  }

  private async catchUp(): Promise<void> {
    const { saves } = this;
    const text = await loadGame(this.place).catch(() => undefined);
    const isPlayedElsewhere = this.store.getState().game !== undefined;
    if (this.isUnsaved || saves < this.saves) return;
    if (isPlayedElsewhere && (text === undefined || fingerprintOfGame(text) === this.seen)) return;
    this.seen = fingerprintOfGame(text ?? null);
    if (!text) return this.fillSlot({ game: null, isPlayedElsewhere });
    const read = parseSavedGame(text);
    if (!read.ok)
      return this.fillSlot({ game: null, isPlayedElsewhere, unreadable: { text, reason: read.problems[0].message } });
    const { game } = this;
    if (game && continues(text, writeSavedGame({ ...game, answers: [] })))
      this.store.setState({ game: { ...game, answers: read.value.answers } as SavedGame, isPlayedElsewhere });
    else this.fillSlot({ game: read.value, isPlayedElsewhere });
  }
}

const gameStoresOf = cached((owner: { readonly id: string }) =>
  memoize((slot: GameSlot) => new GameStore(owner, slot)),
);

/** A game store lives as long as its design is open, so a game outlasts its screen even if the store is blocked. */
export const gameStoreOf = (owner: { readonly id: string }, slot: GameSlot): GameStore => gameStoresOf(owner)(slot);
