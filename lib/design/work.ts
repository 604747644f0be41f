/** Whatever the library keeps. */
import { fileNameFor } from '../core/file/file-name';
import { type FileFormat, haveSameVersions, readFormat } from '../core/file/format';
import { writeJson } from '../core/file/json-writer';
import { LIMITS, MEGABYTE } from '../core/file/limits';
import type { Result } from '../core/file/problem';
import { EVENT_FORMAT, eventFields } from '../golf/events/event-file';
import type { EventOrTour } from '../golf/events/tour';
import { TOUR_FORMAT, tourFields } from '../golf/events/tour-file';
import { DESIGN_FORMATS, type Design, fileNameOf, writeDesign } from './design';
import { withBlankImages } from './images';
import { PACK_FORMAT, type Pack, packFields } from './pack';

export type Work = Design | Pack | EventOrTour;

/** A pack only names its designs, so it has no file of its own. */
export type FiledWork = Exclude<Work, Pack>;

export const EVENT_FORMATS: readonly FileFormat<EventOrTour>[] = [EVENT_FORMAT, TOUR_FORMAT];

export const isDesign = (work: { readonly kind: string }): work is Design =>
  work.kind === 'course' || work.kind === 'board';

export const isEventOrTour = (work: { readonly kind: string }): work is EventOrTour =>
  work.kind === 'event' || work.kind === 'tour';

/** Reads what Hexlinks itself has stored, however large its edits have made it. */
export const parseWork = (stored: string): Result<Work> =>
  readFormat<Work>(withBlankImages(stored), [...DESIGN_FORMATS, PACK_FORMAT, ...EVENT_FORMATS], Infinity);

/** Room for the longest tour, in which every round is played on a screen. */
export const EVENT_FILE_BYTES = 256 * MEGABYTE;

export const fileBytesFor = (work: Work): number => (isEventOrTour(work) ? EVENT_FILE_BYTES : LIMITS.fileBytes);

export function writeWork(work: Work): string {
  if (isDesign(work)) return writeDesign(work);
  const fields = work.kind === 'pack' ? packFields(work) : work.kind === 'tour' ? tourFields(work) : eventFields(work);
  return writeJson(fields, fileBytesFor(work));
}

export const fileNameOfWork = (work: FiledWork): string =>
  isDesign(work) ? fileNameOf(work) : fileNameFor(work.name, `${work.kind}.json`);

/** Whether a stored text holds the work whose `text` is given, although an earlier release may have written it. */
export function isTextOf(stored: string, { name }: Work, text: string): boolean {
  // Looking for the name spares reading every older design of a library.
  if (haveSameVersions(stored, text) || !stored.includes(JSON.stringify(name))) return stored === text;
  const read = parseWork(stored);
  return read.ok && writeWork(read.value) === text;
}
