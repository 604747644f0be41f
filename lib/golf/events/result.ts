/** A round that is handed in. Replaying it shows that it kept the rules, though not that the dice were honest. */
import * as z from 'zod';
import { Refusal } from '../../core/file/problem';
import { LONGEST_NAME, MOST_NAMES, tidyName, wordsOf } from '../../core/roster/names';
import { quote } from '../../core/words';
import { answerGame, type Game, needOf, startGame } from '../rules/game';
import { parseAnswer, writeAnswer } from '../rules/notation';
import type { GolfRecord } from '../rules/saved-game';
import { indexOfName, unusedName } from './entrants';
import { type Entrant, type GolfEvent, hasBegun, type PlayedRound, setupFor, type Terms } from './event';

export const RESULT_SCHEMA = z.object({
  key: z.string(),
  id: z.string().max(LONGEST_NAME),
  /** The event's name, for whoever opens the result without having it. */
  event: z.string().transform(tidyName),
  name: z.string().transform((name) => tidyName(name) || 'Player'),
  accuracy: z.array(z.number()).readonly(),
  answers: z.string(),
});

export type RoundResult = z.output<typeof RESULT_SCHEMA>;

export const resultOf = (event: GolfEvent, name: string, round: PlayedRound): RoundResult => ({
  key: event.key,
  event: tidyName(event.name),
  name,
  ...round,
});

export function roundOf({ setup, answers }: Pick<GolfRecord, 'setup' | 'answers'>, id: string): PlayedRound {
  // Only the time between two readings of the clock counts, and small numbers make a shorter link.
  const [start = 0] = answers.flatMap((answer) => (answer.kind === 'clock' ? answer.atMs : []));
  const timed = answers.map((answer) =>
    answer.kind === 'clock' ? { ...answer, atMs: Math.max(0, answer.atMs - start) } : answer,
  );
  return { id, accuracy: setup.players[0].accuracy, answers: timed.map(writeAnswer).join(', ') };
}

/** The finished game. Throws a `Refusal` that says where and how the round breaks the rules. */
export function replay(terms: Terms, { accuracy, answers }: PlayedRound): Game {
  let game = startGame(terms.course, setupFor(terms, { name: 'The player', accuracy, bot: null }));
  const where = (): string => `hole ${terms.holes[Math.min(game.played.length, terms.holes.length - 1)]}`;
  for (const line of answers.split(',')) {
    try {
      const answer = parseAnswer(line);
      if (answer === null) throw new Refusal(`${quote(line.trim())} is not an answer.`);
      if (answer.kind === 'drop' || answer.kind === 'wind')
        throw new Refusal('Only a designer may drop a ball or fix the wind.');
      game = answerGame(game, answer);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`On ${where()}: ${error.message}`) : error;
    }
  }
  if (needOf(game).kind !== 'nothing') throw new Refusal(`It stops on ${where()}.`);
  return game;
}

export type Verdict =
  /** `name` is the one on the event's list. One that is `taken` has other scores already. */
  | { readonly kind: 'counted' | 'repeated' | 'taken'; readonly name: string }
  | { readonly kind: 'illegal'; readonly reason: string }
  | { readonly kind: 'foreign' | 'full' };

/** What to do with a second round of one name. */
export type Clash = 'ask' | 'replace' | 'add';

/** Whoever has the name or else, if there is just one, whoever has it as a part of theirs. */
function placeOf(event: GolfEvent, name: string): number {
  const exact = indexOfName(event, name);
  if (exact >= 0) return exact;
  const words = wordsOf(name);
  const isMeant = (entrant: Entrant): boolean => {
    const own = wordsOf(entrant.name);
    return (
      !entrant.isBot &&
      words.length > 0 &&
      words.every((word) =>
        own.some((each) => each === word || (word.length === 1 && words.length > 1 && each.startsWith(word))),
      )
    );
  };
  const meant = event.entrants.filter(isMeant);
  return meant.length === 1 ? event.entrants.indexOf(meant[0]) : -1;
}

function cardOf(event: GolfEvent, round: PlayedRound): Omit<Entrant, 'name'> {
  const { played, times } = replay(event, round);
  const scores = played.map(({ balls }) => balls[0].score);
  return { scores, ...(times.has(0) && { timeMs: times.get(0) }), round };
}

export interface Counted {
  readonly event: GolfEvent;
  readonly verdict: Verdict;
}

/** The event is the same one unless the result is counted. */
export function countResult(
  event: GolfEvent,
  result: RoundResult,
  clash: Clash = event.isPlaytest ? 'add' : 'ask',
): Counted {
  const unchanged = (verdict: Verdict): Counted => ({ event, verdict });
  const { key, name, id, accuracy, answers } = result;
  const { entrants } = event;
  if (key !== event.key) return unchanged({ kind: 'foreign' });
  let card: Omit<Entrant, 'name'>;
  try {
    card = cardOf(event, { id, accuracy, answers });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return unchanged({ kind: 'illegal', reason: error.message });
  }
  const twin = entrants.find(({ round }) => round?.id === id && round.answers === answers);
  if (twin) return unchanged({ kind: 'repeated', name: twin.name });
  const place = placeOf(event, name);
  const listed: Entrant | undefined = entrants[place];
  if (listed && hasBegun(listed) && clash === 'ask') return unchanged({ kind: 'taken', name: listed.name });
  const isNew = !listed || (hasBegun(listed) && clash === 'add');
  if (isNew && entrants.length >= MOST_NAMES) return unchanged({ kind: 'full' });
  const entrant = isNew ? { name: unusedName(event, name), ...card } : { ...listed, ...card };
  return {
    event: { ...event, entrants: isNew ? [...entrants, entrant] : entrants.with(place, entrant) },
    verdict: { kind: 'counted', name: entrant.name },
  };
}

/** For a round that was played on this very device. It takes the place of an ending that was taken back. */
export function withOwnRound(event: GolfEvent, result: RoundResult): GolfEvent {
  const earlier = event.entrants.findIndex(({ round }) => round?.id === result.id && round.answers !== result.answers);
  if (earlier < 0) return countResult(event, result, 'add').event;
  return countResult(event, { ...result, name: event.entrants[earlier].name }, 'replace').event;
}
