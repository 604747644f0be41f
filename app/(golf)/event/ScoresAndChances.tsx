import { type ReactNode, useState } from 'react';
import { useAnalysis } from '@/app/_golf/analysis-worker';
import { type Choice, Select } from '@/app/_ui/fields';
import { Working } from '@/app/_ui/status';
import { count, percent } from '@/lib/core/words';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type Lesson, lessonOf } from '@/lib/golf/events/odds-lesson';
import type { BotName } from '@/lib/golf/rules/setup';
import styles from './event.module.css';

const PLAYERS: Choice<BotName>[] = [
  ['casual', 'Casual play'],
  ['best', 'Best play'],
];

/** The tallest bar leaves room for the number above it. */
const TALLEST_PERCENT = 88;

function Chart({ bins, scores }: Lesson): ReactNode {
  const shareOf = (players: number): number => players / (scores.length || 1);
  const tallest = Math.max(...bins.flatMap(({ players, chance }) => [shareOf(players), chance]));
  const heightOf = (share: number): { height: string } => ({ height: `${(TALLEST_PERCENT * share) / tallest}%` });
  return (
    <figure className="stack">
      <ul className={styles.pairs}>
        {bins.map(({ from, to, players, chance }) => {
          const text = `${from === to ? from : `${from} to ${to}`} strokes: ${count(players, 'player')}, and a chance of ${percent(chance)}`;
          return (
            <li key={from} title={text} aria-label={text}>
              <i style={heightOf(shareOf(players))} data-count={players || undefined} />
              <i style={heightOf(chance)} />
              <small>{from}</small>
            </li>
          );
        })}
      </ul>
      <figcaption className="row wrap">
        <span>
          <i className={styles.key} /> Players, by strokes
          {bins[0].to > bins[0].from && ` in steps of ${bins[0].to - bins[0].from + 1}`}
        </span>
        <span>
          <i className={styles.key} data-exact /> Exact chances
        </span>
      </figcaption>
    </figure>
  );
}

function describeGap({ scores, mean, expected, margin }: Lesson): string {
  const exact = `The dice expect ${expected.toFixed(2)} strokes.`;
  if (scores.length === 0) return exact;
  const own =
    scores.length === 1 ? `The one round took ${mean}.` : `The ${scores.length} rounds average ${mean.toFixed(2)}.`;
  const cause =
    Math.abs(mean - expected) <= margin ? 'so luck can explain this one' : 'so choices or focus likely made this one';
  return `${exact} ${own} Luck alone rarely makes a gap of more than ${margin.toFixed(1)}, ${cause}.`;
}

/** Shows the players' scores beside their exact distribution. */
export function ScoresAndChances({ event }: { event: GolfEvent }): ReactNode {
  const [hole, setHole] = useState<number | null>(null);
  const [player, setPlayer] = useState<BotName>('casual');
  // The terms of an event never change, though each new score makes a new event.
  const [terms] = useState(event);
  const odds = useAnalysis([terms], (api) => api.oddsOf(terms));
  if (!odds) return <Working text="Working out every chance…" />;
  const lesson = lessonOf(event, odds, player, hole);
  const holes: Choice<number | null>[] = [
    [null, 'The whole round'],
    ...event.holes.map((number, index): Choice<number> => [index, `Hole ${number}`]),
  ];
  return (
    <>
      <div className="pair">
        <Select label="Scores on" hideLabel value={hole} choices={holes} onChange={setHole} />
        <Select label="Chances for" hideLabel value={player} choices={PLAYERS} onChange={setPlayer} />
      </div>
      <Chart {...lesson} />
      <p data-testid="lesson">{describeGap(lesson)}</p>
      <p className="muted">
        The chances count every roll{event.winds && ' in this event’s winds'}, for a player who{' '}
        {player === 'best' ? 'always chooses best' : 'heads for the cup, avoids hazards and allows for the wind'}, and
        spends no focus.
      </p>
    </>
  );
}
