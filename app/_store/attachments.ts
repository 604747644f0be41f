/** What belongs to a design but not in its file. */
import type { Point } from '@/lib/core/geometry/plane';
import { database, keysOf, transact } from './database';

export const PICTURE = 'picture';
export const PICTURE_POSE = 'picture-pose';

/** The picture's middle and width are in hex units. */
export interface Pose extends Point {
  readonly width: number;
  readonly turn: number;
  readonly opacity: number;
}

export const loadAttachment = async (id: string, name: string): Promise<unknown> =>
  (await database()).get('attachments', [id, name]);

export async function loadPicture(id: string): Promise<{ readonly file: Blob; readonly pose: Pose } | null> {
  const [file, pose] = await Promise.all([PICTURE, PICTURE_POSE].map((name) => loadAttachment(id, name)));
  return file instanceof Blob && pose ? { file, pose: pose as Pose } : null;
}

/** Null removes it. */
export async function saveAttachment(id: string, name: string, value: unknown): Promise<void> {
  const db = await database();
  await (value === null ? db.delete('attachments', [id, name]) : db.put('attachments', value, [id, name]));
}

/** All of them, or `only` those with these names. */
export const copyAttachments = (from: string, to: string, only?: readonly string[]): Promise<void> =>
  transact(async ({ attachments }) => {
    for (const [, name] of await attachments.getAllKeys(keysOf(from)))
      if (only?.includes(name) ?? true) await attachments.put(await attachments.get([from, name]), [to, name]);
  });
