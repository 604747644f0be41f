/** The `players` of an event's file. There is a line for each card, and lines that share an id are one player. */
import type * as z from 'zod';
import { group, list, optional, text, wholeNumber, yesOrNo } from '../../core/file/fields';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { Remarks } from '../../core/file/remarks';
import { given } from '../../core/file/trimmings';
import { MOST_NAMES, tidyName } from '../../core/roster/names';
import { count } from '../../core/words';
import { RULE_RANGES } from '../rules/house-rules';
import { blankCard, isBlank } from './cards';
import { joinedEntrant } from './entrants';
import type { Card, Entrant, GolfEvent } from './event';
import { byPerson, idOfRound, unusedId } from './identity';

/** Version 1 stored merges that had passed a limit. They have to open, so the reader takes this many times a limit. */
export const READER_MARGIN = 10;

export const changeCount = optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

const words = optional(text().transform((all) => all.split(' ').filter(Boolean)));

const lineSchema = group('a player', {
  name: text().transform(tidyName),
  renames: changeCount,
  ids: words,
  group: optional(text()),
  groupNumber: optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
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
  const card = { ...blank, ...given({ scores, timeMs, round: played, replaces }) };
  return isBlank(card) && !played ? [] : [card];
}

/** A line without ids is a player of its own, and gets the ids that its name and its round have in any other copy. */
export function readEntrants(
  lines: readonly Line[],
  event: Pick<GolfEvent, 'key' | 'holes'>,
  remarks: Remarks,
): Entrant[] {
  const taken = new Set(lines.flatMap(({ ids = [] }) => ids));
  const newIds = ({ name, round }: Line): string[] => {
    const ids = [unusedId(taken, name), ...(round ? [idOfRound(event.key, round)] : [])].filter((id) => !taken.has(id));
    for (const id of ids) taken.add(id);
    return ids;
  };
  const records = lines.map((line, index): Entrant => {
    const { name, renames = 0, ids = [], group, groupNumber, bot, unlisted, scores = event.holes } = line;
    if (name === '') remarks.error(['players', index, 'name'], 'Each player needs a name.');
    if (scores.length !== event.holes.length)
      remarks.error(
        ['players', index, 'scores'],
        `This should be ${count(event.holes.length, 'score')}, with null for one that is missing.`,
      );
    return {
      ids: ids.length > 0 ? ids : newIds(line),
      name,
      renames,
      ...given({
        ...(group ? { group } : { groupNumber }),
        isBot: bot || undefined,
        isUnlisted: unlisted || undefined,
      }),
      cards: cardsOn(line, blankCard(event)),
    };
  });
  return byPerson(records).map(joinedEntrant);
}

/** Ready for `writeJson`. */
export function playerLines(event: GolfEvent, entrant: Entrant): unknown[] {
  const { name, renames, ids, group, groupNumber, isBot, isUnlisted, cards } = entrant;
  return (cards.length > 0 ? cards : [blankCard(event)]).map(({ scores, timeMs, round, replaces }) =>
    inline({
      name,
      group,
      groupNumber,
      scores,
      timeMs,
      bot: isBot,
      unlisted: isUnlisted,
      ids: ids.join(' '),
      renames: renames || undefined,
      replaces: replaces?.join(' '),
      round,
    }),
  );
}
