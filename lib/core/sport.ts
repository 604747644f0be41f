/**
 * All that shared code knows of a sport. Golf and darts each fill in one record, and `lib/work/sports.ts` lists them.
 * The members are methods, so that the record of one sport can stand for any.
 */

import type { TitleFont } from './drawing/font-faces';
import type { Style } from './drawing/palette';
import type { Picture } from './drawing/shapes';
import type { About } from './file/about';
import type { FileFormat } from './file/format';
import type { FileKind } from './file/kind';
import type { Problem, Result } from './file/problem';
import type { Raster } from './file/raster';
import type { Say } from './language/catalog';
import type { Binding } from './print/imposition';
import type { OptionSet, PageOptions } from './print/options';
import type { Page } from './print/page';
import type { Printer } from './print/printer';
import type { PrintSetup } from './print/setup';

/** One kind of work that the library keeps, such as a course, a pack or a tour. */
export interface WorkType<Work extends About> {
  readonly kind: Work['kind'];
  readonly format: FileFormat<Work>;
  /** The names of its files end in this, such as `course.json`. */
  readonly fileEnding: string;
  readonly mostFileBytes: number;
  write(work: Work): string;
  /** Gives the line under its name in the library. */
  summarize(work: Work): string;
}

/** A list needs to know this much of an event or a tour, to tell where it opens. */
export interface EventBrief {
  /** A tour has no key of its own, so this is then empty. */
  readonly key: string;
  readonly isGuest: boolean;
  readonly isPlaytest: boolean;
  readonly hasResults: boolean;
}

/** This work gathers results. Two copies would split those, so the library merges them where it would keep both. */
export interface EventType<Work extends About, Printable, Options extends PageOptions> extends WorkType<Work> {
  /** Gives the keys of the events in it, by which its copies are found. */
  keysOf(work: Work): string[];
  briefOf(work: Work): EventBrief;
  /** Of several copies, the one with the lowest rank gets the results. */
  rankOf(work: Work): number;
  canHold(whole: Work, part: Work): boolean;
  /** Returns `ours` itself if `theirs` adds nothing. */
  merge(ours: Work, theirs: Work): Result<Work>;
  /** Merges two copies that both began as `base`, so that what one has removed stays removed. */
  mergeSince(base: Work, ours: Work, theirs: Work): Result<Work>;
  /** Says what a merge has changed, in sentences that call the incoming copy "it". */
  describeNews(before: Work, after: Work): string[];
  /** Gives the work as it is once an earlier version is restored. */
  withVersion(work: Work, version: Work): Work;
  /** Names the limit that it passes, if any. */
  limitPassed(work: Work): string | null;
  loadPrinter(): Promise<{ pages(setup: PrintSetup<Options>, subject: Printable): Page[] }>;
}

/** What of a design may leave the designer's hands. */
export interface SharingRules<Design> {
  /** Lists the pictures in it, apart from its logo and its cover. */
  picturesIn(design: Design): readonly Raster[];
  withoutPictures(design: Design): Design;
  /** Leaves out what no screen or page shows, such as unknown fields. */
  withoutUnshown(design: Design): Design;
  /** Leaves out what the reader of a link cannot use, or can work out again. */
  forLink?(design: Design): Design;
  /** Leaves out a large part that play does not need, and names it. Returns null if the design has none. */
  lightened?(design: Design): { readonly design: Design; readonly part: string } | null;
  /** Splits a design that is too large for one QR code into designs that can be played alone. */
  split?(design: Design, say: Say): { readonly title: string; readonly design: Design }[];
}

/** Checking, drawing and printing take much code, so they are loaded only when they are used. */
export interface Sport<
  Design extends About,
  Options extends PageOptions = PageOptions,
  Events extends About = never,
  PrintedEvents = never,
> extends WorkType<Design> {
  /** The phrases in `languages/` know it by this name, such as "golf". */
  readonly name: string;
  /** A sentence calls one of its designs this, such as "golf course". */
  readonly noun: string;
  readonly eventTypes: readonly EventType<Events, PrintedEvents, Options>[];
  /** It makes designs of these files from other programs. A sentence calls one of them by the `noun`. */
  readonly imports: { readonly kinds: readonly FileKind[]; readonly noun: string };
  readonly sharing: SharingRules<Design>;
  /** It adds these options to those of every print. */
  readonly printOptions: OptionSet;
  /** Half a page cannot hold a design that prints at its true size. */
  readonly isTrueSize: boolean;
  bindingOf(options: Options): Binding;
  titleFontOf(design: Design): TitleFont;
  /** Gives a key that changes with every edit that changes play, and with no other. Stored records depend on it. */
  playKeyOf(design: Design): string;
  /** Tells whether an event could be held on a design. */
  suitsEvents(design: Design): boolean;
  findProblems(design: Design): Promise<readonly Problem[]>;
  drawThumbnail(design: Design, style: Style): Promise<Picture>;
  loadPrinter(): Promise<Printer<Design, Options>>;
}
