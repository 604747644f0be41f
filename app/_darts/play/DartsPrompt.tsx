import type { ReactNode } from 'react';
import { Rolled } from '@/app/_play/Dice';
import { PlayOn } from '@/app/_play/PlayOn';
import { Prompt } from '@/app/_play/Prompt';
import { type DartsGame, FINISH, isElimination, knownFace, type ScoredThrow } from '@/lib/darts/rules/game';
import { describeRoundEnd, describeThrow, describeWin } from '@/lib/darts/rules/narration';

const diceOf = (thrown: ScoredThrow): number[] => (knownFace(thrown) === null ? [] : [thrown.face]);

function goalOf(game: DartsGame): string {
  const left = game.left[game.seat];
  return isElimination(game)
    ? `${left} left: stay at 0 or more, and don’t end the round with the most.`
    : `${left} left: ${left - FINISH} to ${left} wins.`;
}

function titleOf({ players, seat, winner, throwsPerTurn, throwsLeft }: DartsGame): string {
  if (winner !== null) return 'The game is over';
  return (
    players[seat].name + (throwsPerTurn > 1 ? `, throw ${throwsPerTurn - throwsLeft + 1} of ${throwsPerTurn}` : '')
  );
}

export function LatestThrow({ game }: { game: DartsGame }): ReactNode {
  const last = game.throws.at(-1);
  return (
    last && (
      <Rolled key={game.throws.length} dice={diceOf(last)}>
        {describeThrow(game, last)} {describeRoundEnd(game)}
      </Rolled>
    )
  );
}

interface PromptProps {
  game: DartsGame;
  /** The person whose turn it is gets these controls. */
  children: ReactNode;
}

export function DartsPrompt({ game, children }: PromptProps): ReactNode {
  const { players, seat, winner, throws } = game;
  return (
    <Prompt
      title={titleOf(game)}
      seat={winner === null ? seat : null}
      isBot={players[seat].isBot}
      question={throws.length}
    >
      {winner !== null && <strong data-testid="result">{describeWin(game)}</strong>}
      <LatestThrow game={game} />
      {winner === null && <p className="muted">{goalOf(game)}</p>}
      {winner !== null ? (
        <PlayOn players={players.length} />
      ) : players[seat].isBot ? (
        <p className="muted">Throwing…</p>
      ) : (
        children
      )}
    </Prompt>
  );
}

export function CorrectionPrompt({ game, index, children }: PromptProps & { index: number }): ReactNode {
  const thrown = game.throws[index];
  return (
    <Prompt title={`Correct a throw of round ${thrown.round}`} seat={thrown.seat} question={index}>
      <Rolled dice={diceOf(thrown)}>As entered, {describeThrow(game, thrown)}</Rolled>
      {children}
    </Prompt>
  );
}
