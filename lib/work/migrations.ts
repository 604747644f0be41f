/**
 * Version 1 of the browser's store, and of its backup, had one tracing picture for a whole course, and kept its
 * position beside it. Today each sheet names its picture and holds the position.
 */
import type { Fields, Migration } from '../core/file/format';
import { isRecord } from '../core/objects';

/** The one picture had this name, which is still a good name for a tracing picture. */
export const OLD_PICTURE = 'picture';

/** A bundled course has no text to take a picture's position, so its picture moves to a course with this id. */
export const idForTracing = (bundledId: string): string => `traced-${bundledId}`;

const EMPTY_COURSE = {
  format: 'hexlinks-course',
  version: 1,
  name: 'Tracing picture',
  sheets: [{ terrain: Array(36).fill('.'.repeat(36)) }],
};

/** Returns a course's text with the picture under every sheet that has none, or the text as it is if it is no course. */
export function withTracing(pose: unknown, text = JSON.stringify(EMPTY_COURSE)): string {
  try {
    const course = JSON.parse(text);
    const { x, y, width, turn, opacity } = Object(pose);
    const tracing = { picture: OLD_PICTURE, x, y, width, turn, opacity };
    return JSON.stringify({ ...course, sheets: course.sheets.map((sheet: Fields) => ({ tracing, ...sheet })) });
  } catch {
    return text;
  }
}

function withPictureOnSheets(entry: unknown): unknown[] {
  if (!isRecord(entry) || !isRecord(entry.picture)) return [entry];
  const { id, file } = entry;
  const { pose, ...picture } = entry.picture;
  const tracings = [{ ...picture, name: OLD_PICTURE }, ...[entry.tracings ?? []].flat()];
  if (isRecord(file)) return [{ ...entry, file: { ...file, text: withTracing(pose, String(file.text)) }, tracings }];
  const course = { savedAt: 0, text: withTracing(pose) };
  return [entry, { id: idForTracing(String(id)), file: course, versions: [], games: [], tracings }];
}

/** Version 1 also has a design's own pictures in every text, which version 2 allows too. */
const toVersion2: Migration = (backup) =>
  Array.isArray(backup.designs) ? { ...backup, designs: backup.designs.flatMap(withPictureOnSheets) } : backup;

export const BACKUP_MIGRATIONS = [toVersion2];
