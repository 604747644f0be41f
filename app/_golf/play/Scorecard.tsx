import type { ReactNode } from 'react';
import styles from '@/app/_play/play.module.css';
import { SeatDot } from '@/app/_play/SeatDot';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Direction } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { count, formatClock } from '@/lib/core/words';
import { fullFocus } from '@/lib/golf/rules/checks';
import { type Game, playerUp } from '@/lib/golf/rules/game';
import {
  type Ball,
  countingBalls,
  type HolePlay,
  rangePoints,
  sideScore,
  sidesOn,
  winnerOf,
} from '@/lib/golf/rules/hole';
import { hasHandicaps, sidesOf } from '@/lib/golf/rules/setup';
import { stablefordPoints, standingsOf } from '@/lib/golf/rules/standings';
import { hasWind } from '@/lib/golf/rules/wind';
import { COMPETITION_NAMES } from '../competitions';
import own from './golf.module.css';
import { WindArrow } from './WindArrow';

const TOTAL_HEADINGS = { stroke: 'Total', match: 'Won', stableford: 'Points', speed: 'Time', range: 'Points' } as const;

interface ScoreProps {
  game: Game;
  hole: HolePlay;
  side: number;
}

/** In four-ball, the ball that does not count for the side is struck out. */
function BallScore({ game, hole, side, ball }: ScoreProps & { ball: Ball }): ReactNode {
  const { score, strokes, given } = ball;
  const gift = given > 0 && <sup title="Strokes taken off by the handicap">−{given}</sup>;
  if (score === null)
    return (
      <div className="muted">
        {hole === game.hole ? strokes > 0 && `(${strokes})` : '–'}
        {gift}
      </div>
    );
  const isDone = hole !== game.hole;
  const Tag =
    isDone && !countingBalls(hole, side).includes(ball) ? 's' : hasWon({ game, hole, side }) ? 'strong' : 'span';
  return (
    <div>
      <Tag title={Tag === 's' ? 'This ball does not count' : undefined}>{score}</Tag>
      {gift}
    </div>
  );
}

const hasWon = ({ game, hole, side }: ScoreProps): boolean =>
  hole !== game.hole && sidesOn(hole).length > 1 && winnerOf(hole) === side;

function Score(props: ScoreProps): ReactNode {
  const { game, hole, side } = props;
  const { competition, rules } = game.setup;
  const net = sideScore(hole, side);
  return (
    <>
      {hole.balls.map((ball) => ball.side === side && <BallScore key={ball.players[0]} {...props} ball={ball} />)}
      {competition === 'stableford' && net !== null && (
        <small>{count(stablefordPoints(rules, hole.venue.par, net), 'pt')}</small>
      )}
      {competition === 'match' && hasWon(props) && <small>won</small>}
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
              <th>{competition === 'stroke' && hasHandicaps(setup) ? 'Net' : TOTAL_HEADINGS[competition]}</th>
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
                {[...columns.keys()].map((column) => {
                  const hole = holeOf(side, column);
                  return <td key={column}>{hole && <Score game={game} hole={hole} side={side} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
