import type * as z from 'zod';
import { aboutShape, designFields, readAbout } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import { group, list, optional, text, wholeNumber, yesOrNo } from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readEmbedded } from '../../core/file/format';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import type { Remarks } from '../../core/file/remarks';
import { given, Trimmings } from '../../core/file/trimmings';
import { MOST_NAMES, nameKey, tidyName } from '../../core/roster/names';
import { count, quote } from '../../core/words';
import { COURSE_FORMAT } from '../course/read';
import { DIFFICULTIES } from '../course/terrain';
import { courseFields } from '../course/write';
import { RULE_RANGES, rulesOf } from '../rules/house-rules';
import { playerNamed, whyNotSetup } from '../rules/setup';
import { type Entrant, EVENT_COMPETITIONS, type GolfEvent, setupFor, USUAL_GROUP_SIZE } from './event';

const FORMAT_ID = 'hexlinks-event';

export const MOST_IN_A_GROUP = 8;

const entrantSchema = group('a player', {
  name: text().transform(tidyName),
  group: optional(text()),
  scores: optional(list(wholeNumber(1, RULE_RANGES.pickUpScore[1]).nullable(), 'scores', 0, LIMITS.courseHoles)),
  timeMs: optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  bot: optional(yesOrNo()),
  round: optional(
    group('a round', { id: text(), accuracy: list(wholeNumber(1, 6), 'numbers', 0, 6), answers: text() }),
  ),
});

const eventSchema = group('an event', {
  ...aboutShape(FORMAT_ID),
  key: text(),
  holes: list(wholeNumber(1, LIMITS.courseHoles), 'holes', 1, LIMITS.courseHoles),
  competition: oneOf(EVENT_COMPETITIONS),
  difficulty: oneOf(DIFFICULTIES),
  winds: optional(text()),
  playtest: optional(yesOrNo()),
  guest: optional(yesOrNo()),
  source: optional(text()),
  groupSize: optional(wholeNumber(1, MOST_IN_A_GROUP)),
  players: optional(list(entrantSchema, 'players', 0, MOST_NAMES)),
  course: group('a course', {}),
});

function readEntrants(
  players: readonly z.output<typeof entrantSchema>[],
  holes: readonly number[],
  remarks: Remarks,
): Entrant[] {
  const taken = new Set<string>();
  return players.map(({ name, scores = holes.map(() => null), bot, ...rest }, index) => {
    if (name === '' || taken.has(nameKey(name)))
      remarks.error(['players', index, 'name'], `Each player needs a name of their own, and ${quote(name)} is none.`);
    if (scores.length !== holes.length)
      remarks.error(
        ['players', index, 'scores'],
        `This should be ${count(holes.length, 'score')}, with null for one that is missing.`,
      );
    taken.add(nameKey(name));
    return { name, scores, ...given({ group: rest.group, timeMs: rest.timeMs, round: rest.round, isBot: bot }) };
  });
}

/** Rounds are not replayed here: what was counted once stays counted, whatever a later release makes of it. */
export const EVENT_FORMAT: FileFormat<GolfEvent> = {
  id: FORMAT_ID,
  migrations: [],
  build(input, remarks) {
    const fields = checkShape(eventSchema, input, remarks);
    const course = fields && readEmbedded(['course'], fields.course, COURSE_FORMAT, remarks);
    if (!fields || !course) return null;
    const { key, holes, competition, difficulty, winds = '', source = '', groupSize = USUAL_GROUP_SIZE } = fields;
    const terms = { course, holes, competition, difficulty, winds };
    const reason = whyNotSetup(course, setupFor(terms, playerNamed(rulesOf(course), '')));
    if (reason || new Set(holes).size < holes.length) remarks.error(['holes'], reason ?? 'A hole is listed twice.');
    return {
      ...readAbout('event', fields, eventSchema.shape, new Trimmings(fields, [], remarks)),
      ...terms,
      key,
      entrants: readEntrants(fields.players ?? [], holes, remarks),
      groupSize,
      isGuest: fields.guest ?? false,
      isPlaytest: fields.playtest ?? false,
      source,
    };
  },
};

/** What an invitation has beside the name and the course. */
export const termsFields = ({ key, holes, competition, difficulty, winds, isPlaytest }: GolfEvent): Fields => ({
  key,
  holes,
  competition,
  difficulty,
  winds: winds || undefined,
  playtest: isPlaytest || undefined,
});

const entrantFields = ({ name, group, scores, timeMs, isBot, round }: Entrant): unknown =>
  inline({ name, group, scores, timeMs, bot: isBot, round });

/** Ready for `writeJson`. */
export const eventFields = (event: GolfEvent): Fields =>
  designFields(EVENT_FORMAT, event, {
    ...termsFields(event),
    holes: inline(event.holes),
    guest: event.isGuest || undefined,
    source: event.source || undefined,
    groupSize: event.groupSize,
    players: event.entrants.map(entrantFields),
    course: courseFields(event.course),
  });
