import type { PhraseValues } from '../../core/language/catalog';
import type { Printer } from '../../core/print/printer';
import type { FilledPack } from '../pack';
import { ALL_SPORTS, type Design, type PrintedEvents, type PrintOptions, sportOf } from '../sports';
import { isDesign, problemsOf } from '../work';

export type Printable = Design | FilledPack | PrintedEvents;

export const designsIn = (subject: Printable): readonly Design[] =>
  subject.kind === 'pack' ? subject.designs : isDesign(subject) ? [subject] : [];

/** Says of each sport, by its name, whether a subject has any of its work. */
export function sportsIn(subject: Printable): PhraseValues {
  const present = (subject.kind === 'pack' ? subject.designs : [subject]).map(sportOf);
  return Object.fromEntries(ALL_SPORTS.map((sport) => [sport.name, present.includes(sport)]));
}

/** The printers that a job has loaded, by the kind of design that each prints. */
export type Printers = Readonly<Record<string, Printer<Design, PrintOptions>>>;

/** Lists the design problems of what is printed. If there are several designs, each line starts with the name of its own. */
export async function describeProblems(designs: readonly Design[], names: readonly string[]): Promise<string[]> {
  const problems = await Promise.all(designs.map(problemsOf));
  return problems.flatMap((own, index) =>
    own.map(({ message }) => (designs.length > 1 ? `${names[index]}: ${message}` : message)),
  );
}
