/** All that a browser keeps, in one file. Designs and games stay the text of their own files, so none has to be readable. */
import * as z from 'zod';
import { oneOf } from '../core/file/choice';
import { list, optional, shouldBe, wholeNumber } from '../core/file/fields';
import { checkShape, currentVersion, type FileFormat } from '../core/file/format';
import { exceeds, MEGABYTE } from '../core/file/limits';
import { accept, type Result, refuse } from '../core/file/problem';
import { sum } from '../core/numbers';
import { resultsSchema } from '../core/results';
import { BACKUP_MIGRATIONS } from './migrations';
import { GAME_SLOTS } from './saved-game';
import { type Images, imageNamesIn, splitImages } from './stored-images';

export const BACKUP_FILE_BYTES = 256 * MEGABYTE;

const MOST_ITEMS = 100_000;
const LATEST_DATE_MS = 8.64e15;

const time = wholeNumber(0, LATEST_DATE_MS, shouldBe('a time in milliseconds'));
const string = z.string(shouldBe('text in double quotes'));
const base64 = z.base64(shouldBe('a picture in base64'));

const fields = <Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, shouldBe(`${what} in { }`));

const entrySchema = fields('a design', {
  id: string,
  /** A bundled design has none, only what was played on it. */
  file: optional(fields('a file', { savedAt: time, deletedAt: optional(time), text: string })),
  versions: list(fields('a version', { savedAt: time, text: string }), 'versions', 0, MOST_ITEMS),
  /** One without `keptAt` is in progress. */
  games: list(
    fields('a game', { slot: oneOf(GAME_SLOTS), keptAt: optional(time), text: string }),
    'games',
    0,
    MOST_ITEMS,
  ),
  results: optional(resultsSchema),
  /** Its versions and games name these pictures, which are data URLs. Those that are in its file are not repeated. */
  images: optional(z.record(string, z.string().regex(/^data:image\/[^"\\]*$/, shouldBe('a picture as a data URL')))),
  /** The design's sheets name these tracing pictures. */
  tracings: optional(list(fields('a picture', { name: string, type: string, base64 }), 'pictures', 0, MOST_ITEMS)),
});

const backupSchema = z.object({ designs: list(entrySchema, 'designs', 0, MOST_ITEMS) });

type EntryFields = z.output<typeof entrySchema>;

export interface BackupEntry extends Omit<EntryFields, 'images'> {
  /** This has every picture that its versions and games name. */
  readonly images: Images;
}

const imagesInFile = ({ file }: Pick<BackupEntry, 'file'>): Images => splitImages(file?.text ?? '').images;

export interface Backup {
  readonly kind: 'backup';
  readonly designs: readonly BackupEntry[];
}

export const BACKUP_FORMAT: FileFormat<Backup> = {
  id: 'hexlinks-backup',
  migrations: BACKUP_MIGRATIONS,
  build(input, diagnostics) {
    const backup = checkShape(backupSchema, input, diagnostics);
    const designs = backup?.designs.map((entry) => ({
      ...entry,
      images: new Map([...Object.entries(entry.images ?? {}), ...imagesInFile(entry)]),
    }));
    return designs ? { kind: 'backup', designs } : null;
  },
};

export const textsIn = ({ versions, games }: Pick<EntryFields, 'versions' | 'games'>): string[] =>
  [...versions, ...games].map(({ text }) => text);

function entryFields(entry: BackupEntry): EntryFields {
  const [named, inFile] = [new Set(textsIn(entry).flatMap(imageNamesIn)), imagesInFile(entry)];
  const images = [...entry.images].filter(([name]) => named.has(name) && !inFile.has(name));
  return { ...entry, images: images.length > 0 ? Object.fromEntries(images) : undefined };
}

function leastLength(entry: EntryFields): number {
  const { file, images = {}, tracings = [] } = entry;
  const pictures = tracings.map(({ base64 }) => base64);
  return sum([file?.text ?? '', ...textsIn(entry), ...Object.values(images), ...pictures].map(({ length }) => length));
}

/** Returns null if the backup is too large. Its parts tell that first, as a browser cannot even make a text of twice the limit. */
function write(entries: readonly BackupEntry[], limitBytes: number): string | null {
  const designs = entries.map(entryFields);
  if (sum(designs.map(leastLength)) > limitBytes) return null;
  const text = JSON.stringify({ format: BACKUP_FORMAT.id, version: currentVersion(BACKUP_FORMAT), designs }, null, 2);
  return exceeds(text, limitBytes) ? null : text;
}

/** Never gives a file that the reader would refuse: earlier versions are the first to go, with a warning. */
export function writeBackup(designs: readonly BackupEntry[], limitBytes = BACKUP_FILE_BYTES): Result<string> {
  const whole = write(designs, limitBytes);
  if (whole) return accept(whole);
  const withoutVersions = designs.map((entry) => ({ ...entry, versions: [] }));
  const [lean, limit] = [write(withoutVersions, limitBytes), `the limit of ${limitBytes / MEGABYTE} MB`];
  return lean
    ? accept(lean, [{ path: '', message: `Earlier versions are left out, to keep within ${limit}.` }])
    : refuse(`The backup would be larger than ${limit}. Save the designs one by one, or remove tracing pictures.`);
}
