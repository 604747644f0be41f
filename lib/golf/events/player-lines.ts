/** The `players` of an event's file. There is a line for each card, and lines that share an id are one entry. */
import type * as z from 'zod';
import type { Diagnostics } from '../../core/file/diagnostics';
import { group, list, optional, text, wholeNumber, yesOrNo } from '../../core/file/fields';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import { onlyDefined } from '../../core/objects';
import { MOST_NAMES, tidyName } from '../../core/roster/names';
import { count } from '../../core/words';
import { MOST_HANDICAP } from '../rules/handicaps';
import { RULE_RANGES } from '../rules/house-rules';
import { blankCard, isBlank } from './cards';
import type { Card, Entry, GolfEvent } from './event';
import { unusedId } from './identity';
import { mergeEntries } from './people';

/** Version 1 stored merges that had passed a limit. They have to open, so the reader takes this many times a limit. */
export const READER_MARGIN = 10;

export const changeCount = optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

const words = optional(text().transform((all) => all.split(' ').filter(Boolean)));

const lineSchema = group('a player', {
  name: text().transform(tidyName),
  renames: changeCount,
  id: optional(text()),
  sameAs: words,
  group: optional(text()),
  groupNumber: optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  handicap: optional(wholeNumber(0, MOST_HANDICAP)),
  handicapChanges: changeCount,
  bot: optional(yesOrNo()),
  unlisted: optional(yesOrNo()),
  scores: optional(list(wholeNumber(1, RULE_RANGES.pickUpScore[1]).nullable(), 'scores', 0, LIMITS.courseHoles)),
  timeMs: optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  round: optional(
    group('a round', { id: text(), accuracy: list(wholeNumber(1, 6), 'numbers', 0, 6), answers: text() }),
  ),
  replaces: words,
});

export const playersSchema = list(lineSchema, 'players', 0, READER_MARGIN * MOST_NAMES);

type Line = z.output<typeof lineSchema>;

function cardsOn({ scores, timeMs, round, replaces }: Line, blank: Card): Card[] {
  const played = round && { id: round.id, accuracy: round.accuracy, answers: round.answers };
  const card = { ...blank, ...onlyDefined({ scores, timeMs, round: played, replaces }) };
  return isBlank(card) && !played && !replaces ? [] : [card];
}

/** A line without an id gets the one that its name has in any other copy. */
export function readEntries(
  lines: readonly Line[],
  event: Pick<GolfEvent, 'holes'>,
  diagnostics: Diagnostics,
): Entry[] {
  const taken = new Set(lines.flatMap(({ id }) => id ?? []));
  const entries = lines.map((line, index): Entry => {
    const { name, renames = 0, id = unusedId(taken, name), group, groupNumber, scores = event.holes } = line;
    taken.add(id);
    if (name === '') diagnostics.error(['players', index, 'name'], 'Each player needs a name.');
    if (scores.length !== event.holes.length)
      diagnostics.error(
        ['players', index, 'scores'],
        `This should be ${count(event.holes.length, 'score')}, with null for one that is missing.`,
      );
    return {
      id,
      name,
      renames,
      ...onlyDefined({
        ...(group ? { group } : { groupNumber }),
        sameAs: line.sameAs,
        handicap:
          line.handicap === undefined ? undefined : { strokes: line.handicap, changes: line.handicapChanges ?? 0 },
        isBot: line.bot || undefined,
        isUnlisted: line.unlisted || undefined,
      }),
      cards: cardsOn(line, blankCard(event)),
    };
  });
  return mergeEntries(entries);
}

export function playerLines(event: GolfEvent, entry: Entry): unknown[] {
  const { name, renames, id, sameAs, group, groupNumber, handicap, isBot, isUnlisted, cards } = entry;
  return (cards.length > 0 ? cards : [blankCard(event)]).map(({ scores, timeMs, round, replaces }) =>
    inline({
      name,
      group,
      groupNumber,
      handicap: handicap?.strokes,
      scores,
      timeMs,
      bot: isBot,
      unlisted: isUnlisted,
      id,
      sameAs: sameAs?.join(' '),
      renames: renames || undefined,
      handicapChanges: handicap?.changes || undefined,
      replaces: replaces?.join(' '),
      round,
    }),
  );
}
