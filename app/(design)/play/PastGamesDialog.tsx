import { Save } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { formatTime } from '@/app/_shell/summary';
import type { GameKeeper } from '@/app/_store/game-keeper';
import { listPastGames, MOST_PAST_GAMES } from '@/app/_store/games';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog } from '@/app/_ui/notices';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { parseSavedGame, type SavedGame } from '@/lib/design/saved-game';
import { downloadGame } from './game-file';

interface PastGamesProps {
  keeper: GameKeeper;
  kind: SavedGame['kind'];
  describe: (game: SavedGame) => string;
}

export function PastGamesDialog({ keeper, kind, describe }: PastGamesProps): ReactNode {
  const games = useLoaded(
    useCallback(async () => {
      const past = await listPastGames(keeper.place).catch(() => []);
      return past.map(({ keptAt, text }) => {
        const read = parseSavedGame(text);
        const game = read.ok && read.value.kind === kind ? read.value : null;
        return { keptAt, text, game, summary: game ? describe(game) : 'This game cannot be opened.' };
      });
    }, [keeper, kind, describe]),
  );
  const open = (game: SavedGame): void => {
    closeDialog();
    keeper.start(game);
  };
  return (
    <Dialog title={keeper.place.slot === 'playtest' ? 'Past playtests' : 'Past games'} onClose={closeDialog}>
      <p className="muted">
        {games?.length === 0 && 'There are none yet. '}A game is kept here when you leave it, start it over or open
        another. The last {MOST_PAST_GAMES} stay.
      </p>
      <ul className="stack">
        {games?.map(({ keptAt, text, game, summary }) => (
          <li key={keptAt} className="row">
            <span className="grow">
              {summary}
              <p className="muted">{formatTime(keptAt)}</p>
            </span>
            <Button
              icon={Save}
              label="Save the game"
              onClick={() => downloadGame(text, game ? titleOf(game.design) : undefined)}
            />
            {game && <Button onClick={() => open(game)}>Open</Button>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
