/** An attachment belongs to a piece of work, but is not in its file. */
import { keysOf, lookUp, namesFrom, transact } from './database';

/** The name of a tracing picture starts with this. */
export const PICTURE = 'picture';

export const isTracing = (name: string): boolean => name.startsWith(PICTURE);

export const loadAttachment = (id: string, name: string): Promise<unknown> =>
  lookUp(({ attachments }) => attachments.get([id, name]));

/** Returns a design's tracing pictures, by their names. */
export const loadTracingPictures = (id: string): Promise<Map<string, Blob>> =>
  lookUp(async ({ attachments }) => {
    const keys = namesFrom(id, PICTURE);
    const [names, files] = await Promise.all([attachments.getAllKeys(keys), attachments.getAll(keys)]);
    return new Map(files.flatMap((file, index) => (file instanceof Blob ? [[names[index][1], file] as const] : [])));
  });

/** Passing null removes the attachment. */
export const saveAttachment = (id: string, name: string, value: unknown): Promise<void> =>
  transact(async ({ attachments }) => {
    await (value === null ? attachments.delete([id, name]) : attachments.put(value, [id, name]));
  });

/** Copies all attachments, or `only` those whose names pass a test. */
export const copyAttachments = (from: string, to: string, only?: (name: string) => boolean): Promise<void> =>
  transact(async ({ attachments }) => {
    for (const [, name] of await attachments.getAllKeys(keysOf(from)))
      if (only?.(name) ?? true) await attachments.put(await attachments.get([from, name]), [to, name]);
  });
