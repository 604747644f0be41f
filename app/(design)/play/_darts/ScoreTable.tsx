import type { ReactNode } from 'react';
import { Section } from '@/app/_ui/WorkScreen';
import { type DartsGame, isElimination, type ScoredThrow } from '@/lib/darts/rules/game';
import { spellOut } from '@/lib/darts/rules/scoring';
import styles from '../play.module.css';
import { SeatDot } from '../seats';
import own from './darts.module.css';

export function describeThrow(game: DartsGame, { seat, face, areas, left, busts }: ScoredThrow): string {
  const outcome = busts
    ? isElimination(game)
      ? 'That is below 0: out.'
      : `That would be below 0, so ${left} stays.`
    : `${left} left.`;
  return `${game.players[seat].name}: ${spellOut(game.board, face, areas)}. ${outcome}`;
}

function Turn({ game, seat, round }: { game: DartsGame; seat: number; round: number }): ReactNode {
  const throws = game.throws.filter((each) => each.seat === seat && each.round === round);
  const isOut = game.exits.some((exit) => exit.seat === seat && exit.round === round);
  if (throws.length === 0) return null;
  return (
    <>
      {isOut ? <s>{throws[throws.length - 1].left}</s> : throws[throws.length - 1].left}
      <small className="muted">{throws.map(({ points, busts }) => (busts ? `(${points})` : points)).join(' ')}</small>
    </>
  );
}

export function ScoreTable({ game }: { game: DartsGame }): ReactNode {
  const seats = [...game.players.keys()];
  const rounds = Array.from({ length: game.round }, (_, index) => game.round - index);
  return (
    <Section title="Scores">
      <table className={own.turns}>
        <thead>
          <tr>
            <th style={{ width: 46 }}>Round</th>
            {seats.map((seat) => (
              <th key={seat} className={`ellipsis ${seat === (game.winner ?? game.seat) ? styles.up : ''}`}>
                <SeatDot seat={seat} />
                <small className="ellipsis">{game.players[seat].name}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr data-testid="left">
            <th scope="row">Left</th>
            {seats.map((seat) => (
              <td key={seat}>
                <strong>{game.exits.some((exit) => exit.seat === seat) ? 'out' : game.left[seat]}</strong>
              </td>
            ))}
          </tr>
          {rounds.map((round) => (
            <tr key={round}>
              <td>{round}</td>
              {seats.map((seat) => (
                <td key={seat}>
                  <Turn game={game} seat={seat} round={round} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
