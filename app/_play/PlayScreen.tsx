import { useRouter, useSearchParams } from 'next/navigation';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { pathTo, type Router } from '@/app/_shell/routes';
import { type GameStore, gameStoreOf } from '@/app/_store/game-store';
import { noteNoGame, usePlayHistory } from '@/app/_store/play-history';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { notify, offer, showDialog } from '@/app/_ui/notices';
import { Refusal } from '@/lib/core/file/problem';
import type { GameSlot, SavedGame } from '@/lib/work/saved-game';
import { PastGamesDialog } from './PastGamesDialog';
import { type PlayActions, PlayContext, usePlay } from './play-context';
import type { SetupProps } from './SetupForm';

/** The Play screen needs this much from each sport. */
export interface SportPlay<Saved extends SavedGame> {
  readonly kind: Saved['kind'];
  readonly Setup: ComponentType<SetupProps<Saved>>;
  readonly Game: ComponentType<{ record: Saved }>;
  /** Says in one line how far a game has come. */
  readonly describe: (record: Saved) => string;
  /** Makes a new game like an earlier one, on the design as it is now. Returns null if that can no longer be played. */
  readonly rematch: (design: Saved['design'], previous: Saved) => Saved | null;
  /** An address with one of these parameters asks for a new playtest. */
  readonly playtestParameters: readonly string[];
  /** Makes the playtest that the query asks for, or else the previous one anew. It may throw a `Refusal`. */
  readonly playtest: (design: Saved['design'], previous: Saved | null, query?: URLSearchParams) => Saved;
}

interface PlayProps<Saved extends SavedGame> {
  sport: SportPlay<Saved>;
  workspace: Workspace<Saved['design']>;
}

const ofKind = <Saved extends SavedGame>({ kind }: SportPlay<Saved>, game?: SavedGame | null): Saved | null =>
  game?.kind === kind ? (game as Saved) : null;

/** Returns whether it could start, and tells the user if not. */
function startPlaytest<Saved extends SavedGame>(
  { sport, workspace }: PlayProps<Saved>,
  query?: URLSearchParams,
): boolean {
  const gameStore = gameStoreOf(workspace, 'playtest');
  try {
    gameStore.start(sport.playtest(workspace.work, ofKind(sport, gameStore.game), query));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    return false;
  }
}

/** Starts a playtest, then changes the address so that a reload goes on instead of starting over. */
function StartPlaytest<Saved extends SavedGame>(props: PlayProps<Saved>): ReactNode {
  const [router, query] = [useRouter(), useSearchParams()];
  const { workspace } = props;
  const start = useEffectEvent(() =>
    router.replace(
      startPlaytest(props, query) ? pathTo('play', workspace.id, { slot: 'playtest' }) : pathTo('edit', workspace.id),
    ),
  );
  useEffect(() => {
    let isWanted = true;
    void gameStoreOf(workspace, 'playtest').loaded.then(() => isWanted && start());
    return () => {
      isWanted = false;
    };
  }, [workspace]);
  return null;
}

function leaveGame(gameStore: GameStore, router: Router): void {
  const left = gameStore.game;
  const message = gameStore.start(null) ? 'You left the game. It is kept under Past games.' : 'You left the game.';
  const goBack = (): void => {
    gameStore.start(left);
    router.push(pathTo('play', gameStore.place.id));
  };
  const withdraw = offer(message, { label: 'Go back to it', run: goBack });
  const stop = gameStore.store.subscribe(() => {
    stop();
    withdraw();
  });
}

type NewGameProps<Saved extends SavedGame> = Pick<PlayProps<Saved>, 'sport'> &
  Pick<SetupProps<Saved>, 'design' | 'previous'>;

function NewGame<Saved extends SavedGame>({ sport, ...props }: NewGameProps<Saved>): ReactNode {
  const { gameStore, isPlaytest } = usePlay();
  const history = usePlayHistory();
  useEffect(() => {
    if (!isPlaytest) noteNoGame(gameStore.place.id);
  }, [gameStore, isPlaytest]);
  return history && <sport.Setup {...props} history={history} onStart={(started) => gameStore.start(started)} />;
}

function Slot<Saved extends SavedGame>({ slot, ...props }: PlayProps<Saved> & { slot: GameSlot }): ReactNode {
  const { sport, workspace } = props;
  const router = useRouter();
  const design = useWork(workspace);
  const gameStore = gameStoreOf(workspace, slot);
  const gameNumber = useStore(gameStore.store, (state) => state.gameNumber);
  const { game, previous } = gameStore.store.getState();
  if (game === undefined) return null;
  const isPlaytest = slot === 'playtest';
  const record = ofKind(sport, game);
  const actions: PlayActions = {
    gameStore,
    isPlaytest,
    leave: () => (isPlaytest ? router.push(pathTo('play', workspace.id)) : leaveGame(gameStore, router)),
    again: () => (isPlaytest ? void startPlaytest(props) : leaveGame(gameStore, router)),
    rematch: record && !isPlaytest ? () => void gameStore.start(sport.rematch(design, record)) : undefined,
    showPastGames: () =>
      showDialog(
        <PastGamesDialog gameStore={gameStore} describe={(past) => sport.describe(past as Saved)} kind={sport.kind} />,
      ),
  };
  return (
    <PlayContext key={gameNumber} value={actions}>
      {record ? (
        <sport.Game record={record} />
      ) : (
        <NewGame sport={sport} design={design} previous={ofKind(sport, previous)} />
      )}
    </PlayContext>
  );
}

export function PlayScreen<Saved extends SavedGame>(props: PlayProps<Saved>): ReactNode {
  const query = useSearchParams();
  if (props.sport.playtestParameters.some((name) => query.get(name))) return <StartPlaytest {...props} />;
  const slot = query.get('slot') === 'playtest' ? 'playtest' : 'game';
  return <Slot key={slot} slot={slot} {...props} />;
}
