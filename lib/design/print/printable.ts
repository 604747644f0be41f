import type { Printer } from '../../core/print/printer';
import type { FilledPack } from '../pack';
import type { Design, PrintedEvents, PrintOptions } from '../sports';
import { isDesign } from '../work';

export type Printable = Design | FilledPack | PrintedEvents;

export const designsIn = (subject: Printable): readonly Design[] =>
  subject.kind === 'pack' ? subject.designs : isDesign(subject) ? [subject] : [];

export type AnyPrinter = Printer<Design, PrintOptions>;

/** The printers that a job has loaded, by the kind of design that each prints. */
export type Printers = Readonly<Record<string, AnyPrinter>>;
