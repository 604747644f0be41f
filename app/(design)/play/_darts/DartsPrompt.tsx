import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '@/app/_ui/Button';
import { useCommands } from '@/app/_ui/use-commands';
import type { Area } from '@/lib/darts/board/board';
import { type DartsGame, FINISH, isElimination, type Throw } from '@/lib/darts/rules/game';
import { spellOut } from '@/lib/darts/rules/scoring';
import { FacePicker, Rolled } from '../Dice';
import { MainAction, Prompt } from '../Prompt';
import { describeThrow } from './ScoreTable';

/** A throw on a real board, as far as the scorekeeper has entered it. */
export interface Entry {
  readonly face: number | null;
  readonly areas: readonly Area[];
}

interface KeeperProps {
  game: DartsGame;
  entry: Entry;
  onFace: (face: number) => void;
  onMark: () => void;
  onThrow: (thrown: Throw) => void;
}

export function Scorekeeper({ game, entry: { face, areas }, onFace, onMark, onThrow }: KeeperProps): ReactNode {
  const mark = { id: 'mark', label: 'Mark the area under the cross', icon: Crosshair, keys: ['m'], run: onMark };
  useCommands({ Scorekeeping: [mark] });
  return (
    <>
      <p>Tap the face, and on the board every area that the die touches.</p>
      <FacePicker chosen={face} onPick={onFace} />
      {areas.length === 0 && <MainAction label="It missed the board" run={() => onThrow({ face: face ?? 1, areas })} />}
      {areas.length > 0 && face === null && <p className="muted">Which face does the die show?</p>}
      {areas.length > 0 && face !== null && (
        <MainAction label={`Score ${spellOut(game.board, face, areas)}`} run={() => onThrow({ face, areas })} />
      )}
      <CommandButton command={mark} withText look="quiet" />
    </>
  );
}

function goalOf(game: DartsGame): string {
  const left = game.left[game.seat];
  return isElimination(game)
    ? `${left} left: stay at 0 or more, and don’t end the round with the most.`
    : `${left} left: ${left - FINISH} to ${left} wins.`;
}

/** `children` are the controls of the person whose turn it is. */
export function DartsPrompt({
  game,
  onLeave,
  children,
}: {
  game: DartsGame;
  onLeave: () => void;
  children: ReactNode;
}): ReactNode {
  const { players, seat, winner, throwsPerTurn, throwsLeft } = game;
  const last = game.throws.at(-1);
  const knockedOut = game.exits.find(({ round, cause }) => cause === 'most-left' && round === last?.round);
  const turn = throwsPerTurn > 1 ? `, throw ${throwsPerTurn - throwsLeft + 1} of ${throwsPerTurn}` : '';
  return (
    <Prompt
      title={winner === null ? players[seat].name + turn : 'The game is over'}
      seat={winner === null ? seat : null}
    >
      {winner !== null && (
        <strong data-testid="result">
          {players[winner].name} wins with {game.left[winner]} left.
        </strong>
      )}
      {last && (
        <Rolled key={game.throws.length} dice={[last.face]}>
          {describeThrow(game, last)} {knockedOut && `${players[knockedOut.seat].name} has the most left, and is out.`}
        </Rolled>
      )}
      {winner === null && <p className="muted">{goalOf(game)}</p>}
      {winner !== null ? (
        <MainAction label="New game" run={onLeave} />
      ) : players[seat].isBot ? (
        <p className="muted">Throwing…</p>
      ) : (
        children
      )}
    </Prompt>
  );
}
