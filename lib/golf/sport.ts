/** Golf, as the code that all sports share sees it. */

import { pick } from 'es-toolkit';
import { writeJson } from '../core/file/json-writer';
import { EVENT_FILE_BYTES, LIMITS } from '../core/file/limits';
import type { EventType, Sport } from '../core/sport';
import { count } from '../core/words';
import type { Course } from './course/course';
import { holesOf, totalPar } from './course/holes-of-course';
import { titleFontOf } from './course/look';
import { playKeyOf } from './course/play-key';
import { COURSE_FORMAT } from './course/read';
import { writeCourse } from './course/write';
import { EVENT_FORMAT, eventFields } from './events/event-file';
import { limitPassed, mergeCopies, mergeSince } from './events/merge';
import { describeNews } from './events/merge-news';
import { type EventOrTour, eventsIn, summarizeEvents, type Tour, withEventAsIn } from './events/tour';
import { TOUR_FORMAT, tourFields } from './events/tour-file';
import type { EventPrint } from './print/event-pages';
import { bindingOf, COURSE_OPTIONS, type CourseOptions } from './print/options';
import { playableHoles } from './rules/setup';
import { COURSE_SHARING } from './sharing/sharing';

const EVENTS: Omit<EventType<EventOrTour, EventPrint | Tour, CourseOptions>, 'kind' | 'format' | 'fileEnding'> = {
  mostFileBytes: EVENT_FILE_BYTES,
  write: (work) => writeJson(work.kind === 'tour' ? tourFields(work) : eventFields(work), EVENT_FILE_BYTES),
  summarize: summarizeEvents,
  keysOf: (work) => eventsIn(work).map(({ key }) => key),
  briefOf: (work) => ({
    ...(work.kind === 'event'
      ? pick(work, ['key', 'isGuest', 'isPlaytest'])
      : { key: '', isGuest: false, isPlaytest: false }),
    hasResults: eventsIn(work).some(({ entries }) => entries.some(({ cards }) => cards.length > 0)),
  }),
  // Results go to a copy in a tour first, then to the organizer's own, and last to a guest's.
  rankOf: (work) => (work.kind === 'tour' ? 0 : work.isGuest ? 2 : 1),
  canHold: (whole, part) => whole.kind === 'tour' || part.kind === 'event',
  merge: mergeCopies,
  mergeSince,
  describeNews,
  // An event that was moved into a tour has brought its versions along.
  withVersion: (work, version) =>
    work.kind === 'tour' && version.kind === 'event' ? withEventAsIn(work, version) : version,
  limitPassed,
  loadPrinter: async () => ({ pages: (await import('./print/event-pages')).eventOrTourPages }),
};

export const GOLF: Sport<Course, CourseOptions, EventOrTour, EventPrint | Tour> = {
  kind: 'course',
  name: 'golf',
  noun: 'golf course',
  format: COURSE_FORMAT,
  fileEnding: 'course.json',
  mostFileBytes: LIMITS.fileBytes,
  write: writeCourse,
  summarize: (course) => `${count(holesOf(course).length, 'hole')} · par ${totalPar(course)}`,
  eventTypes: [
    { ...EVENTS, kind: 'event', format: EVENT_FORMAT, fileEnding: 'event.json' },
    { ...EVENTS, kind: 'tour', format: TOUR_FORMAT, fileEnding: 'tour.json' },
  ],
  imports: { kinds: ['osm', 'kml', 'zip', 'mapJson'], noun: 'map data' },
  sharing: COURSE_SHARING,
  printOptions: COURSE_OPTIONS,
  isTrueSize: false,
  bindingOf,
  titleFontOf,
  playKeyOf,
  suitsEvents: (course) => playableHoles(course).length > 0,
  findProblems: async (course) => (await import('./course/design-problems')).findDesignProblems(course),
  drawThumbnail: async (course, style) => (await import('./drawing/map')).drawCourseThumbnail(course, style),
  loadPrinter: async () => (await import('./print/course-pages')).COURSE_PRINTER,
};
