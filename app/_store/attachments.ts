/** What belongs to a design but not in its file. */
import { database, keysOf, transact } from './database';

export const PICTURE = 'picture';
export const PICTURE_POSE = 'picture-pose';

export const loadAttachment = async (id: string, name: string): Promise<unknown> =>
  (await database()).get('attachments', [id, name]);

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
