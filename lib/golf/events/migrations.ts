/** The steps from version 1 of the event and the tour to version 2. A field that makes no sense is left for the reader to refuse. */
import * as z from 'zod';
import { optional, text, wholeNumber, yesOrNo } from '../../core/file/fields';
import type { Fields, Migration } from '../../core/file/format';
import { SHARED_APPEARANCE, settingAsideFaults } from '../../core/file/set-aside';
import { USUAL_GROUP_SIZE } from './event';
import { MOST_IN_A_GROUP, withGroupNumbers } from './groups';
import { idOfName } from './identity';

const oldEvent = z.looseObject({
  groupSize: optional(wholeNumber(1, MOST_IN_A_GROUP)),
  players: z.array(z.looseObject({ group: optional(text()), bot: optional(yesOrNo()), round: z.unknown().optional() })),
});

/** Version 1 worked out the groups each time. Where all players came in by link, there was no list to group. */
function withStoredGroups(fields: Fields): Fields {
  const { players = [], groupSize = USUAL_GROUP_SIZE } = oldEvent.safeParse(fields).data ?? {};
  const hasList = players.some(({ group, bot, round }) => group || !(bot || round));
  return hasList
    ? { ...fields, players: withGroupNumbers(players, groupSize, ({ group, bot }) => !group && !bot) }
    : fields;
}

const oldCareer = z.object({ player: z.string().min(1), events: z.array(oldEvent) });

/** In version 1 a career's second card for one event made a second player. Both cards are the one player's. */
function withOneCareerPlayer(fields: Fields): Fields {
  const career = oldCareer.safeParse(fields).data;
  if (!career) return fields;
  const own = { name: career.player, id: idOfName(career.player) };
  const events = career.events.map((event) => ({
    ...event,
    players: event.players.map((line) => (line.bot ? line : { ...line, ...own })),
  }));
  return { ...fields, events };
}

const withoutFaultyAppearance = settingAsideFaults(SHARED_APPEARANCE);

export const EVENT_MIGRATIONS: readonly Migration[] = [
  (event, diagnostics, readNext) => withoutFaultyAppearance(withStoredGroups(event), diagnostics, readNext),
];

export const TOUR_MIGRATIONS: readonly Migration[] = [
  (tour, diagnostics, readNext) => withoutFaultyAppearance(withOneCareerPlayer(tour), diagnostics, readNext),
];
