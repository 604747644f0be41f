/** The paper of an event, and of a tour. */
import { titleOf } from '../../core/file/about';
import { Refusal, refuse } from '../../core/file/problem';
import { codesOfLink } from '../../core/links/codes';
import { designPages } from '../../core/print/design-pages';
import { namedSets } from '../../core/print/named-sets';
import type { Page, PrintContext } from '../../core/print/page';
import { contextFor, type PrintSetup } from '../../core/print/setup';
import { evenGroups } from '../../core/roster/names';
import type { PrintOptions } from '../../design/print/options';
import type { EventPrint } from '../../design/print/printable';
import { type GolfEvent, playedAs } from '../events/event';
import { groupsOf } from '../events/groups';
import type { Tour } from '../events/tour';
import { invitationLink } from '../sharing/event-links';
import { courseContext } from './context';
import { invitationPages } from './invitation-pages';
import { MOST_CARD_PLAYERS, type RoundOptions } from './options';
import { leaderboardPages, seasonPages } from './standings-pages';

/** Whole pages in the look of the event's course, whose codes lead to the event. */
function eventContext(setup: PrintSetup, event: GolfEvent, title: string): PrintContext {
  const { options, say } = setup;
  return {
    ...courseContext(contextFor(setup, event.course), event.course, { ...options, layout: 'sheet' }),
    title,
    codesAt(address, modules) {
      const link = invitationLink(event, address);
      const codes = link.ok ? codesOfLink(link.value, { address, modules, say }) : link;
      return codes.ok ? codes : refuse('the course is too large for one');
    },
  };
}

function sheetsOf(setup: PrintSetup, event: GolfEvent): Page[] {
  const { holes, winds, difficulty, competition } = event;
  const options: PrintOptions & RoundOptions = {
    ...setup.options,
    title: titleOf(event),
    holes,
    winds,
    mixed: difficulty,
    competition: playedAs(competition),
    players: setup.names?.length ?? setup.options.players,
    include: setup.options.include.filter((part) => part === 'rules'),
  };
  return designPages({ ...setup, options }, event.course);
}

export function eventPages(setup: PrintSetup, { event, what }: EventPrint): Page[] {
  const context = eventContext(setup, event, titleOf(event));
  if (what === 'leaderboard') return leaderboardPages(context, event);
  const front = invitationPages(context, event, setup.options.address);
  if (what === 'invitation') return front;
  const sets = groupsOf(event)
    .map(({ entrants }) => entrants.map(({ name }) => name))
    .flatMap((names) => evenGroups(names, what === 'groups' ? MOST_CARD_PLAYERS : 1));
  const sheets = sets.length > 0 ? namedSets(setup, sets, (each) => sheetsOf(each, event)) : sheetsOf(setup, event);
  return [...front, ...sheets];
}

export function tourPages(setup: PrintSetup, tour: Tour): Page[] {
  if (tour.events.length === 0) throw new Refusal('The tour has no events yet.');
  const context = eventContext(setup, tour.events[0], titleOf(tour));
  return seasonPages(
    { ...context, logo: undefined, credits: [setup.say('pack.credit', { golf: true, darts: false })] },
    tour,
  );
}
