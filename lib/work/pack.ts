/** Several designs that are printed as one. */
import * as z from 'zod';
import { type About, aboutShape, designFields, newAbout, readAbout } from '../core/file/about';
import { group, list, optional, text } from '../core/file/fields';
import { checkShape, type Fields, type FileFormat } from '../core/file/format';
import { inline, writeJson } from '../core/file/json-writer';
import { LIMITS } from '../core/file/limits';
import { Refusal } from '../core/file/problem';
import { onlyDefined } from '../core/objects';
import type { WorkType } from '../core/sport';
import { count, listAnd } from '../core/words';
import type { Design } from './sports';

/** The library keeps a pack in this form. It names its designs, and so follows their edits. */
export interface Pack extends About<'pack'> {
  readonly members: readonly string[];
  /** The print screen checks these options. */
  readonly print: Readonly<Fields>;
}

/** A pack is printed in this form, with the designs themselves. */
export interface FilledPack extends About<'pack'> {
  readonly designs: readonly Design[];
}

export function checkPackSize(designs: number): void {
  if (designs > LIMITS.packDesigns) throw new Refusal(`A pack holds at most ${LIMITS.packDesigns} designs.`);
}

export const newPack = (name: string, members: readonly string[]): Pack => ({
  ...newAbout('pack', name),
  members,
  print: { include: ['notes'] },
});

/** Returns the one value that all have, if they do. */
const common = <T>(values: readonly T[]): T | undefined =>
  values.every((each) => each === values[0]) ? values[0] : undefined;

/** Makes a pack that has nothing but what its designs bring. */
export const packOf = (designs: readonly Design[]): FilledPack => ({
  ...newAbout('pack', ''),
  author: listAnd([...new Set(designs.map(({ author }) => author).filter(Boolean))]),
  ...onlyDefined({
    license: common(designs.map(({ license }) => license)),
    logo: designs.find(({ logo }) => logo)?.logo,
    cover: designs[0]?.cover,
  }),
  designs,
});

const FORMAT_ID = 'hexlinks-pack';

const packSchema = group('a pack', {
  ...aboutShape(FORMAT_ID),
  members: list(text(), 'designs', 0, LIMITS.packDesigns),
  print: optional(z.record(z.string(), z.unknown())),
});

export const PACK_FORMAT: FileFormat<Pack> = {
  id: FORMAT_ID,
  migrations: [],
  build(input, diagnostics) {
    const fields = checkShape(packSchema, input, diagnostics);
    if (!fields) return null;
    const about = readAbout('pack', fields, packSchema.shape, diagnostics);
    return { ...about, members: fields.members, print: fields.print ?? {} };
  },
};

const packFields = (pack: Pack): Fields =>
  designFields(PACK_FORMAT, pack, { members: inline(pack.members), print: inline(pack.print) });

export const PACK_TYPE: WorkType<Pack> = {
  kind: 'pack',
  format: PACK_FORMAT,
  fileEnding: 'pack.json',
  mostFileBytes: LIMITS.fileBytes,
  write: (pack) => writeJson(packFields(pack), LIMITS.fileBytes),
  summarize: ({ members }) => `Pack of ${count(members.length, 'design')}`,
};
