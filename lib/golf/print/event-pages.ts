/** The paper of an event, and of a tour. */

import { type About, titleOf } from '../../core/file/about';
import { Refusal } from '../../core/file/problem';
import { languageOf } from '../../core/language/built-in';
import { translatorFor } from '../../core/language/design-words';
import { designPages } from '../../core/print/design-pages';
import { namedSets } from '../../core/print/named-sets';
import type { Page, PrintContext } from '../../core/print/page';
import { isSideways, sideways } from '../../core/print/paper';
import { contextFor, type PrintSetup } from '../../core/print/setup';
import { evenGroups } from '../../core/roster/names';
import { hasHandicaps } from '../events/counted';
import { entrantNamed } from '../events/entrants';
import { type GolfEvent, handicapIn, playedAs } from '../events/event';
import { groupsOf } from '../events/groups';
import { entrantsOf } from '../events/people';
import type { Tour } from '../events/tour';
import { courseContext } from './context';
import { COURSE_PRINTER } from './course-pages';
import { invitationPages } from './invitation-pages';
import { bindingOf, type CourseOptions, MOST_CARD_PLAYERS, type RoundOptions } from './options';
import { leaderboardPages, seasonPages } from './standings-pages';
import { translatedCourse } from './translated';

/** `sheets` has a set for each player, and `groups` one for each group. Both begin with the invitation. */
type EventPaper = 'sheets' | 'groups' | 'invitation' | 'leaderboard';

export interface EventPrint extends About<'event'> {
  readonly event: GolfEvent;
  readonly what: EventPaper;
}

type Setup = PrintSetup<CourseOptions>;

/** These are whole pages, in the look of the event's course. */
const eventContext = (setup: Setup, { course }: GolfEvent, title: string): PrintContext => ({
  ...courseContext(contextFor(setup, course), course, { ...setup.options, layout: 'sheet' }),
  title,
});

function sheetsOf(setup: Setup, event: GolfEvent): Page[] {
  const { holes, winds, difficulty, competition } = event;
  const entrants = entrantsOf(event);
  const handicapOf = (name: string): number => handicapIn(event, entrantNamed(entrants, name));
  const names = setup.sets?.flat();
  const options: RoundOptions = {
    ...setup.options,
    title: titleOf(event),
    holes,
    winds,
    mixed: difficulty,
    competition: playedAs(competition),
    players: setup.sets?.[0].length ?? setup.options.players,
    names,
    // A sheet without names gets blank boxes.
    handicaps: hasHandicaps(event) ? (names?.map(handicapOf) ?? [0]) : [],
    include: setup.options.include.filter((part) => part === 'rules'),
  };
  const course = translatedCourse(event.course, translatorFor([event.course], languageOf(options.language ?? 'en')));
  return designPages({ ...setup, options }, COURSE_PRINTER, course, bindingOf(options));
}

function eventPages(setup: Setup, { event, what }: EventPrint): Page[] {
  const context = eventContext(setup, event, titleOf(event));
  if (what === 'leaderboard') return leaderboardPages(context, event);
  if (what === 'invitation') return invitationPages(context, event, setup.options.address);
  const sets = groupsOf(event)
    .map(({ entrants }) => entrants.map(({ name }) => name))
    .flatMap((names) => evenGroups(names, what === 'groups' ? MOST_CARD_PLAYERS : 1));
  const sheets = sets.length > 0 ? namedSets(setup, sets, (each) => sheetsOf(each, event)) : sheetsOf(setup, event);
  const paper = sheets.some(isSideways) ? sideways(context.paper) : context.paper;
  return [...invitationPages({ ...context, paper }, event, setup.options.address), ...sheets];
}

function tourPages(setup: Setup, tour: Tour): Page[] {
  if (tour.events.length === 0) throw new Refusal('The tour has no events yet.');
  const context = eventContext(setup, tour.events[0], titleOf(tour));
  return seasonPages({ ...context, logo: undefined, credits: [setup.say('pack.credit', setup.sports)] }, tour);
}

/** A tour prints as its season sheet. */
export const eventOrTourPages = (setup: Setup, subject: EventPrint | Tour): Page[] =>
  subject.kind === 'tour' ? tourPages(setup, subject) : eventPages(setup, subject);
