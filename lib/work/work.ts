/** Reads and writes whatever the library keeps. */
import { keyBy } from 'es-toolkit';
import { fileNameFor } from '../core/file/file-name';
import { haveSameVersions, readFormat } from '../core/file/format';
import type { Problem, Result } from '../core/file/problem';
import type { WorkType } from '../core/sport';
import { PACK_TYPE, type Pack } from './pack';
import { ALL_SPORTS, type AnySport, type Design, type EventOrTour, SPORTS, sportOf } from './sports';
import { withBlankImages } from './stored-images';

export type Work = Design | Pack | EventOrTour;

/** A pack only names its designs, so it has no file of its own. */
export type WorkWithFile = Exclude<Work, Pack>;

const EVENT_TYPES = ALL_SPORTS.flatMap(({ eventTypes }) => eventTypes);
const WORK_TYPES: readonly WorkType<Work>[] = [...ALL_SPORTS, PACK_TYPE, ...EVENT_TYPES];
const TYPES_BY_KIND = keyBy(WORK_TYPES, ({ kind }) => kind);
const EVENT_TYPES_BY_KIND = keyBy(EVENT_TYPES, ({ kind }) => kind);

const WORK_FORMATS = WORK_TYPES.map(({ format }) => format);

export const DESIGN_KINDS = ALL_SPORTS.map(({ kind }) => kind);
export const EVENT_KINDS = EVENT_TYPES.map(({ kind }) => kind);
export const DESIGN_FORMATS = ALL_SPORTS.map(({ format }) => format);
export const EVENT_FORMATS = EVENT_TYPES.map(({ format }) => format);

export const typeOf = ({ kind }: Work): WorkType<Work> => TYPES_BY_KIND[kind];

export const eventTypeOf = ({ kind }: Pick<EventOrTour, 'kind'>): AnySport['eventTypes'][number] =>
  EVENT_TYPES_BY_KIND[kind];

export const isDesign = (work: { readonly kind: string }): work is Design => work.kind in SPORTS;

export const isEventOrTour = (work: { readonly kind: string }): work is EventOrTour => work.kind in EVENT_TYPES_BY_KIND;

/** Reads a design of whichever sport its `format` field names. */
export const parseDesign = (text: string): Result<Design> => readFormat(text, DESIGN_FORMATS);

/** Reads what Hexlinks itself has stored, however large its edits have made it. */
export const parseWork = (stored: string): Result<Work> => readFormat(withBlankImages(stored), WORK_FORMATS, Infinity);

export const writeWork = (work: Work): string => typeOf(work).write(work);

export const summaryOf = (work: Work): string => typeOf(work).summarize(work);

export const fileNameOf = (work: WorkWithFile): string => fileNameFor(work.name, typeOf(work).fileEnding);

export const problemsOf = (design: Design): Promise<readonly Problem[]> => sportOf(design).findProblems(design);

/** Tells whether a stored text holds the work whose `text` is given, although an earlier release may have written it. */
export function isTextOf(stored: string, text: string): boolean {
  if (haveSameVersions(stored, text)) return stored === text;
  const read = parseWork(stored);
  return read.ok && writeWork(read.value) === text;
}
