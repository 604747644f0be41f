/** A round that is handed in. Replaying it shows that it kept the rules, though not that the dice were honest. */
import { isEqual } from 'es-toolkit';
import * as z from 'zod';
import { Refusal } from '../../core/file/problem';
import { LONGEST_NAME, tidyName, wordsOf } from '../../core/roster/names';
import { quote } from '../../core/words';
import { answerGame, type Game, needOf, startGame } from '../rules/game';
import { parseAnswer, writeAnswer } from '../rules/notation';
import type { GolfRecord } from '../rules/saved-game';
import { replacing } from './cards';
import { isHeld } from './counted';
import { entrantNamed, newEntrant } from './entrants';
import { type Card, type Entry, type GolfEvent, type PlayedRound, setupFor, type Terms } from './event';
import { groupNameOf } from './groups';
import { digestOf, idOfName } from './identity';
import { mergeCopies } from './merge';
import { type Entrant, entrantsOf, entrantWith } from './people';
import { eventsIn } from './tour';

export const RESULT_SCHEMA = z.object({
  key: z.string(),
  id: z.string().max(LONGEST_NAME),
  /** The event's name is for whoever opens the result without having the event. */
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

/** Returns the finished game. Throws a `Refusal` that says where and how the round breaks the rules. */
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

export type ResultStatus =
  /** `id` is the player's. A `held` round waits for the organizer, who has decided against a `replaced` one. */
  | { readonly kind: 'counted' | 'repeated' | 'held' | 'replaced'; readonly id: string; readonly card: Card }
  | { readonly kind: 'illegal'; readonly reason: string }
  | { readonly kind: 'foreign' }
  | { readonly kind: 'full' };

/** Returns those whose names have a name as a part, such as each Ann for "Ann", and Ben Day for "Ben D.". */
export function entrantsLike(entrants: readonly Entrant[], name: string): Entrant[] {
  const words = wordsOf(name);
  return entrants.filter((entrant) => {
    const own = wordsOf(entrant.name);
    return (
      words.length > 0 &&
      words.every((word) =>
        own.some((each) => each === word || (word.length === 1 && words.length > 1 && each.startsWith(word))),
      )
    );
  });
}

/** Whoever has the name, or else the one whose name it is a part of, or else whoever had it before a renaming. */
function entrantMeant(event: GolfEvent, name: string): Entrant | undefined {
  const people = entrantsOf(event).filter(({ isBot, isUnlisted }) => !isBot && !isUnlisted);
  const alike = entrantsLike(people, name);
  const renamed = people.find(({ id }) => id === idOfName(name));
  return entrantNamed(people, name) ?? (alike.length > 1 ? undefined : (alike[0] ?? renamed));
}

/** On an event with a list, a new name is more often a listed player's nickname than a new player. */
function entryFor(event: GolfEvent, name: string, round: PlayedRound): Entry {
  const meant = entrantMeant(event, name);
  if (meant) return meant.entries.find(({ id }) => id === meant.id) as Entry;
  if (!event.isPlaytest && entrantsOf(event).some(groupNameOf))
    return { id: digestOf(round.id, round.answers), name, renames: 0, isUnlisted: true, cards: [] };
  const { entries: _entries, ...entry } = newEntrant(event, name);
  return entry;
}

function cardOf(event: GolfEvent, round: PlayedRound): Card {
  const { played, times } = replay(event, round);
  const scores = played.map(({ balls }) => balls[0].score);
  return { scores, ...(times.has(0) && { timeMs: times.get(0) }), round };
}

export interface Counted {
  readonly event: GolfEvent;
  readonly verdict: ResultStatus;
}

const hasRound = ({ cards }: Entrant, wanted: PlayedRound): boolean =>
  cards.some(({ round }) => isEqual(round, wanted));

/** A card comes in as a copy of the event that has nothing else. */
function withCard(event: GolfEvent, entry: Entry, card: Card, round: PlayedRound): Counted {
  const merged = mergeCopies(event, { ...event, entries: [{ ...entry, cards: [card] }] });
  if (!merged.ok) return { event, verdict: { kind: 'full' } };
  const [counted] = eventsIn(merged.value);
  const own = entrantWith(counted, entry.id) as Entrant;
  const kind = !hasRound(own, round) ? 'replaced' : isHeld(counted, own) ? 'held' : 'counted';
  return { event: kind === 'replaced' ? event : counted, verdict: { kind, id: own.id, card } };
}

/** The event is the same one unless the round is new to it. */
export function countResult(event: GolfEvent, { key, name, id, accuracy, answers }: RoundResult): Counted {
  if (key !== event.key) return { event, verdict: { kind: 'foreign' } };
  const round = { id, accuracy, answers };
  let card: Card;
  try {
    card = cardOf(event, round);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { event, verdict: { kind: 'illegal', reason: error.message } };
  }
  const twin = entrantsOf(event).find((each) => hasRound(each, round));
  if (twin) return { event, verdict: { kind: isHeld(event, twin) ? 'held' : 'repeated', id: twin.id, card } };
  return withCard(event, entryFor(event, name, round), card, round);
}

/** Counts a round that was played on this very device. It takes the place of an ending that was taken back. */
export function countOwnResult(event: GolfEvent, result: RoundResult): Counted {
  const { id, accuracy, answers } = result;
  const isEarlier = ({ round }: Card): boolean => round?.id === id && round.answers !== answers;
  const entry = event.entries.find(({ cards }) => cards.some(isEarlier));
  if (!entry) return countResult(event, result);
  const round = { id, accuracy, answers };
  return withCard(event, entry, replacing(cardOf(event, round), entry.cards.filter(isEarlier)), round);
}
