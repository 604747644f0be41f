/** The last screen of a game in either sport lies over the picture. */
import { Trophy, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePlayHistory } from '@/app/_store/play-history';
import { Button } from '@/app/_ui/Button';
import { Section } from '@/app/_ui/ScreenLayout';
import { sentences } from '@/lib/core/language/catalog';
import { type BestRound, bestRounds, describeRound, type GameResult } from '@/lib/core/results';
import { dotted, listAnd } from '@/lib/core/words';
import { BestRounds } from './BestRounds';
import styles from './ending.module.css';
import { Confetti } from './Moment';
import { usePlay } from './play-context';
import { SeatDot } from './SeatDot';

/** A player, or a pair of them. */
export interface Finisher {
  readonly seats: readonly number[];
  readonly name: string;
  /** Those who are level share a place. */
  readonly place: number;
  readonly score: string;
}

export interface Highlight {
  readonly seat: number;
  readonly name: string;
  readonly text: string;
}

const STEPS = 3;

const Podium = ({ finishers }: { finishers: readonly Finisher[] }): ReactNode => (
  <ol className={styles.podium} aria-label="Podium">
    {finishers.slice(0, STEPS).map(({ seats, name, place, score }) => (
      <li key={seats[0]} data-place={place}>
        {place === 1 && <Trophy size={22} aria-hidden />}
        <strong>{name}</strong>
        <span>{score}</span>
        <div>
          {finishers.length > 1 && place}
          {seats.map((seat) => (
            <SeatDot key={seat} seat={seat} />
          ))}
        </div>
      </li>
    ))}
  </ol>
);

/** Says who has set the record, or has done better than ever before. */
function describeNews(rounds: readonly BestRound[], results: readonly GameResult[], result: GameResult): string {
  const before = bestRounds(
    results.filter(({ playedAt }) => playedAt < result.playedAt),
    result,
  );
  const fresh = rounds.filter((round) => round.result === result);
  const holders = fresh.filter(({ score }) => rounds[0].result === result && score === rounds[0].score);
  const improved = fresh.filter((round) => !holders.includes(round) && before.some(({ name }) => name === round.name));
  const names = (some: readonly BestRound[]): string => listAnd(some.map(({ name }) => name));
  return sentences(
    holders.length > 0 &&
      `${before.length > 0 ? 'A new record' : 'The first record here'}: ${describeRound(holders[0])}, by ${names(holders)}!`,
    improved.length > 0 && `A personal best for ${names(improved)}!`,
  );
}

interface EndingProps {
  /** The best comes first. */
  finishers: readonly Finisher[];
  highlights: { readonly title: string; readonly list: readonly Highlight[] };
  resultKey: string | null;
}

export function Ending({ finishers, highlights, resultKey }: EndingProps): ReactNode {
  const [isOpen, setOpen] = useState(true);
  const results = usePlayHistory()?.get(usePlay().gameStore.place.id)?.results ?? [];
  const result = results.find(({ key }) => key === resultKey);
  const rounds = result ? bestRounds(results, result) : [];
  const news = result && describeNews(rounds, results, result);
  if (!isOpen) return null;
  return (
    <div className={styles.ending}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it has to be scrolled by keyboard too. */}
      <section className="stack" aria-label="The end of the game" tabIndex={0}>
        <h2 className="unseen">The final standings</h2>
        <Button icon={X} label="Show what lies behind" className={styles.close} onClick={() => setOpen(false)} />
        <Podium finishers={finishers} />
        {finishers.length > STEPS && (
          <p className="muted">
            {dotted(...finishers.slice(STEPS).map(({ place, name, score }) => `${place}. ${name}, ${score}`))}
          </p>
        )}
        {news && <p className={styles.news}>{news}</p>}
        {highlights.list.length > 0 && (
          <Section title={highlights.title}>
            <ul className={styles.highlights}>
              {highlights.list.map(({ seat, name, text }) => (
                <li key={seat}>
                  <SeatDot seat={seat} /> <strong>{name}:</strong> {text}
                </li>
              ))}
            </ul>
          </Section>
        )}
        <BestRounds rounds={rounds} gameKey={result?.key} />
      </section>
      <Confetti />
    </div>
  );
}
