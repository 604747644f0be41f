import type { MouseEvent, ReactNode } from 'react';
import styles from '@/app/_play/play.module.css';
import { SeatDot } from '@/app/_play/SeatDot';
import { Section, Strip } from '@/app/_ui/ScreenLayout';
import type { DartsGame } from '@/lib/darts/rules/game';
import own from './darts.module.css';

interface ScoresProps {
  game: DartsGame;
  /** Lets the scorekeeper pick a throw, by its index, to correct it. */
  onPick: ((index: number) => void) | null;
}

const leftOf = (game: DartsGame, seat: number): ReactNode => (game.seats.includes(seat) ? game.left[seat] : 'out');

/** Shows what everyone has left. It stands beside the board, so that a phone shows it too. */
export const TotalsStrip = ({ game }: { game: DartsGame }): ReactNode => (
  <Strip>
    <ul className={own.totals} aria-label="Left to score">
      {[...game.players.entries()].map(([seat, { name, isBot }]) => (
        <li key={seat} className={`row ${seat === (game.winner ?? game.seat) ? styles.up : ''}`}>
          <SeatDot seat={seat} isBot={isBot} />
          <span className={`ellipsis ${own.name}`}>{name}</span>
          <strong>{leftOf(game, seat)}</strong>
        </li>
      ))}
    </ul>
  </Strip>
);

function Turn({ game, seat, round, onPick }: ScoresProps & { seat: number; round: number }): ReactNode {
  const throws = [...game.throws.entries()].filter(([, each]) => each.seat === seat && each.round === round);
  if (throws.length === 0) return null;
  const [, { left }] = throws[throws.length - 1];
  const isOut = game.exits.some((exit) => exit.seat === seat && exit.round === round);
  return (
    <>
      {isOut ? <s>{left}</s> : left}
      <small className={`muted ${own.throws}`}>
        {throws.map(([index, { points, busts, landing }], order) => {
          const text = busts ? `(${points})` : points;
          const label = `Correct ${game.players[seat].name}’s throw ${order + 1} of round ${round}: ${points}`;
          const pick = ({ currentTarget }: MouseEvent<HTMLElement>): void => {
            // Enter is to confirm the correction next.
            currentTarget.blur();
            onPick?.(index);
          };
          return onPick && !landing ? (
            <button key={index} type="button" aria-label={label} onClick={pick}>
              {text}
            </button>
          ) : (
            <span key={index}>{text}</span>
          );
        })}
      </small>
    </>
  );
}

export function ScoreTable({ game, onPick }: ScoresProps): ReactNode {
  const seats = [...game.players.keys()];
  const rounds = Array.from({ length: game.round }, (_, index) => game.round - index);
  return (
    <Section title="Scores">
      {onPick && game.throws.length > 0 && <p className="muted">Tap a throw to correct it.</p>}
      <table className={own.turns}>
        <thead>
          <tr>
            <th style={{ width: 46 }}>Round</th>
            {seats.map((seat) => (
              <th key={seat} className={`ellipsis ${seat === (game.winner ?? game.seat) ? styles.up : ''}`}>
                <SeatDot seat={seat} isBot={game.players[seat].isBot} />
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
                <strong>{leftOf(game, seat)}</strong>
              </td>
            ))}
          </tr>
          {rounds.map((round) => (
            <tr key={round}>
              <td>{round}</td>
              {seats.map((seat) => (
                <td key={seat}>
                  <Turn game={game} seat={seat} round={round} onPick={onPick} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
