import { Save } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { formatTime } from '@/app/_shell/format-time';
import { reportFailure } from '@/app/_shell/store-failures';
import type { GameStore } from '@/app/_store/game-store';
import { listPastGames, MOST_PAST_GAMES } from '@/app/_store/games';
import { loadWithImages } from '@/app/_store/images';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog } from '@/app/_ui/notices';
import { Alert } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { unwrap } from '@/lib/core/file/problem';
import { parseSavedGame, type SavedGame } from '@/lib/work/saved-game';
import { downloadGame } from './game-file';

interface PastGamesProps {
  gameStore: GameStore;
  kind: SavedGame['kind'];
  describe: (game: SavedGame) => string;
}

export function PastGamesDialog({ gameStore, kind, describe }: PastGamesProps): ReactNode {
  const games = useLoaded(
    useCallback(async () => {
      const past = await listPastGames(gameStore.place).catch(() => null);
      if (!past) return null;
      return past.map(({ keptAt, text }) => {
        const read = parseSavedGame(text);
        const game = read.ok && read.value.kind === kind ? read.value : null;
        return { keptAt, text, game, summary: game ? describe(game) : 'This game cannot be opened.' };
      });
    }, [gameStore, kind, describe]),
  );
  const withImages = (text: string): Promise<string> => loadWithImages(gameStore.place.id, text);
  const save = async (text: string, game: SavedGame | null): Promise<void> =>
    downloadGame(await withImages(text), game ? titleOf(game.design) : undefined);
  const open = async (text: string): Promise<void> => {
    const game = unwrap(parseSavedGame(await withImages(text)));
    closeDialog();
    gameStore.start(game);
  };
  return (
    <Dialog title={gameStore.place.slot === 'playtest' ? 'Past playtests' : 'Past games'}>
      <p className="muted">
        {games?.length === 0 && 'There are none yet. '}A game is kept here when you leave it, start it over or open
        another. The last {MOST_PAST_GAMES} stay.
      </p>
      {games === null && <Alert>This browser blocks storage, so the past games cannot be read.</Alert>}
      <ul className="stack">
        {games?.map(({ keptAt, text, game, summary }) => (
          <li key={keptAt} className="row">
            <span className="grow">
              {summary}
              <p className="muted">{formatTime(keptAt)}</p>
            </span>
            <Button icon={Save} label="Save the game" onClick={() => save(text, game).catch(reportFailure)} />
            {game && <Button onClick={() => open(text).catch(reportFailure)}>Open</Button>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
