import type { ReactNode } from 'react';
import styles from '@/app/_play/play.module.css';
import { SeatDot } from '@/app/_play/SeatDot';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Direction } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { count, formatClock } from '@/lib/core/words';
import { fullFocus } from '@/lib/golf/rules/checks';
import { type Game, playerUp } from '@/lib/golf/rules/game';
import { type HolePlay, rangePoints, sideScore, sidesOn, winnerOf } from '@/lib/golf/rules/hole';
import { sidesOf } from '@/lib/golf/rules/setup';
import { stablefordPoints, standingsOf } from '@/lib/golf/rules/standings';
import { hasWind } from '@/lib/golf/rules/wind';
import { COMPETITION_NAMES } from '../competitions';
import own from './golf.module.css';
import { WindArrow } from './WindArrow';

const TOTAL_HEADINGS = { stroke: 'Total', match: 'Won', stableford: 'Points', speed: 'Time', range: 'Points' } as const;

function Score({ game, hole, side }: { game: Game; hole: HolePlay | undefined; side: number }): ReactNode {
  if (!hole || !sidesOn(hole).includes(side)) return null;
  const { competition, rules } = game.setup;
  const score = sideScore(hole, side);
  if (score === null) {
    const strokes = Math.min(...hole.balls.filter((ball) => ball.side === side).map((ball) => ball.strokes));
    return <span className="muted">{hole === game.hole ? strokes > 0 && `(${strokes})` : '–'}</span>;
  }
  const hasWon = hole !== game.hole && sidesOn(hole).length > 1 && winnerOf(hole) === side;
  return (
    <>
      {hasWon ? <strong>{score}</strong> : score}
      {competition === 'stableford' && <small>{count(stablefordPoints(rules, hole.venue.par, score), 'pt')}</small>}
      {competition === 'match' && hasWon && <small>won</small>}
    </>
  );
}

const Wind = ({ wind }: { wind: Direction | undefined }): ReactNode =>
  wind !== undefined && (
    <small role="img" aria-label={`Wind to the ${DIRECTION_WORDS[wind]}`}>
      <WindArrow wind={wind} size={13} />
    </small>
  );

/** The rows are in the order of the standings, so the scorecard is the leaderboard too. */
export function Scorecard({ game }: { game: Game }): ReactNode {
  const { setup, venues } = game;
  const { competition } = setup;
  const holes = game.hole ? [...game.played, game.hole] : game.played;
  const columns = [
    ...(competition === 'range' ? [] : venues),
    ...holes.filter((hole) => hole.isPlayoff).map((hole) => hole.venue),
  ];
  const sides = sidesOf(setup);
  const up = playerUp(game);
  const hasFocus = (setup.focusPerHole ?? fullFocus(setup.rules)) > 0;
  const windIn = (column: number): Direction | undefined =>
    hasWind(setup.rules) ? (holes[column]?.wind ?? game.winds[column]) : undefined;
  const holeOf = (side: number, column: number): HolePlay | undefined =>
    holes[column + (competition === 'speed' ? game.order.indexOf(side) * venues.length : 0)];
  const format = (side: number, total: number): ReactNode => {
    if (competition === 'speed') return total < Infinity && formatClock(total);
    const ball = competition === 'range' && game.hole?.balls.find((each) => each.side === side);
    return ball ? rangePoints(setup.rules, venues[0].sheet, ball) : total;
  };
  return (
    <Section title={COMPETITION_NAMES[competition]}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long card has to be scrolled by keyboard too. */}
      <div className={own.card} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Player</th>
              <th>{TOTAL_HEADINGS[competition]}</th>
              {hasFocus && <th title="Points left to buy a new roll">Focus</th>}
              {[...columns.entries()].map(([column, { number, par }]) => (
                <th key={column}>
                  {column >= venues.length && 'Play-off '}
                  {number}
                  <small>par {par}</small>
                  <Wind wind={windIn(column)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standingsOf(game).map(({ side, total }) => (
              <tr key={side} className={up !== null && sides[side].includes(up) ? styles.up : undefined}>
                <th scope="row">
                  {sides[side].map((seat) => (
                    <span key={seat} className="row">
                      <SeatDot seat={seat} isBot={setup.players[seat].bot !== null} />
                      <span className="ellipsis">{setup.players[seat].name}</span>
                    </span>
                  ))}
                </th>
                <td>
                  <strong>{format(side, total)}</strong>
                </td>
                {hasFocus && <td className="muted">{sides[side].map((seat) => game.focus[seat] ?? '').join(' · ')}</td>}
                {[...columns.keys()].map((column) => (
                  <td key={column}>
                    <Score game={game} hole={holeOf(side, column)} side={side} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
