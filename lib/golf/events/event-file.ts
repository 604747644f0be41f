import { aboutShape, designFields, readAbout } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import { group, list, optional, text, wholeNumber, yesOrNo } from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readEmbedded } from '../../core/file/format';
import { inline } from '../../core/file/json-writer';
import { LIMITS } from '../../core/file/limits';
import { COURSE_FORMAT } from '../course/read';
import { DIFFICULTIES } from '../course/terrain';
import { courseFields } from '../course/write';
import { rulesOf } from '../rules/house-rules';
import { playerNamed, whyNotSetup } from '../rules/setup';
import { EVENT_COMPETITIONS, type GolfEvent, setupFor, USUAL_GROUP_SIZE } from './event';
import { MOST_IN_A_GROUP } from './groups';
import { EVENT_MIGRATIONS } from './migrations';
import { changeCount, playerLines, playersSchema, readEntries } from './player-lines';

const FORMAT_ID = 'hexlinks-event';

const eventSchema = group('an event', {
  ...aboutShape(FORMAT_ID),
  renames: changeCount,
  key: text(),
  holes: list(wholeNumber(1, LIMITS.courseHoles), 'holes', 1, LIMITS.courseHoles),
  competition: oneOf(EVENT_COMPETITIONS),
  difficulty: oneOf(DIFFICULTIES),
  winds: optional(text()),
  playtest: optional(yesOrNo()),
  guest: optional(yesOrNo()),
  source: optional(text()),
  groupSize: optional(wholeNumber(1, MOST_IN_A_GROUP)),
  regroupings: changeCount,
  players: optional(playersSchema),
  course: group('a course', {}),
});

/** Rounds are not replayed here: what was counted once stays counted, whatever a later release makes of it. */
export const EVENT_FORMAT: FileFormat<GolfEvent> = {
  id: FORMAT_ID,
  migrations: EVENT_MIGRATIONS,
  build(input, diagnostics) {
    const fields = checkShape(eventSchema, input, diagnostics);
    const course = fields && readEmbedded(['course'], fields.course, COURSE_FORMAT, diagnostics);
    if (!fields || !course) return null;
    const { key, holes, competition, difficulty, winds = '', source = '', groupSize = USUAL_GROUP_SIZE } = fields;
    const terms = { course, holes, competition, difficulty, winds };
    const reason = whyNotSetup(course, setupFor(terms, playerNamed(rulesOf(course), '')));
    if (reason || new Set(holes).size < holes.length) diagnostics.error(['holes'], reason ?? 'A hole is listed twice.');
    return {
      ...readAbout('event', fields, eventSchema.shape, diagnostics),
      ...terms,
      key,
      renames: fields.renames ?? 0,
      entries: readEntries(fields.players ?? [], terms, diagnostics),
      groupSize,
      regroupings: fields.regroupings ?? 0,
      isGuest: fields.guest ?? false,
      isPlaytest: fields.playtest ?? false,
      source,
    };
  },
};

/** Returns what an invitation has beside the name and the course. */
export const termsFields = ({ key, holes, competition, difficulty, winds, isPlaytest }: GolfEvent): Fields => ({
  key,
  holes,
  competition,
  difficulty,
  winds: winds || undefined,
  playtest: isPlaytest || undefined,
});

export const eventFields = (event: GolfEvent): Fields =>
  designFields(EVENT_FORMAT, event, {
    renames: event.renames || undefined,
    ...termsFields(event),
    holes: inline(event.holes),
    guest: event.isGuest || undefined,
    source: event.source || undefined,
    groupSize: event.groupSize,
    regroupings: event.regroupings || undefined,
    players: event.entries.flatMap((entry) => playerLines(event, entry)),
    course: courseFields(event.course),
  });
