/** The list of sports. No other shared code names one: it asks `sportOf(design)`. */

import type { FileKind } from '../core/file/kind';
import type { PageOptions } from '../core/print/options';
import type { Sport } from '../core/sport';
import type { Board } from '../darts/board/board';
import { DARTS } from '../darts/sport';
import type { Course } from '../golf/course/course';
import type { EventOrTour as GolfEvents, Tour } from '../golf/events/tour';
import type { EventPrint } from '../golf/print/event-pages';
import type { CourseOptions } from '../golf/print/options';
import { GOLF } from '../golf/sport';

/** A design is the content of one file. */
export type Design = Course | Board;
export type EventOrTour = GolfEvents;
export type PrintedEvents = EventPrint | Tour;

/** A print takes the options of every sport, as a pack may hold designs of each. A design ignores those of the others. */
export type PrintOptions = PageOptions & CourseOptions;

export type AnySport = Sport<Design, PrintOptions, EventOrTour, PrintedEvents>;

export const SPORTS: Readonly<Record<Design['kind'], AnySport>> = { course: GOLF, board: DARTS };

export const ALL_SPORTS = Object.values(SPORTS);

const SPORT_BY_KIND = Object.fromEntries(
  ALL_SPORTS.flatMap((sport) => [sport, ...sport.eventTypes].map(({ kind }) => [kind, sport])),
);

export const sportOf = ({ kind }: { readonly kind: (Design | EventOrTour)['kind'] }): AnySport => SPORT_BY_KIND[kind];

export const sportThatImports = (kind: FileKind): AnySport | undefined =>
  ALL_SPORTS.find(({ imports }) => imports.kinds.includes(kind));
