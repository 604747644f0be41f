/** Brings a store of version 1 up to date. Its texts need no step here, as the readers of files migrate them. */

import { once } from 'es-toolkit';
import { recall, remember } from '@/app/_ui/preferences';
import { idForTracing, OLD_PICTURE, withTracing } from '@/lib/work/migrations';
import { isBundled } from './bundled';
import { lookUp, type Stores, transact } from './database';
import { tidyImages } from './images';
import { tellTabs } from './tabs';

const OLD_POSE = 'picture-pose';

/** Returns the id of the design that now has the picture. */
async function movePose({ designs, attachments }: Stores, from: string): Promise<string> {
  const id = isBundled(from) ? idForTracing(from) : from;
  const [pose, picture] = [await attachments.get([from, OLD_POSE]), await attachments.get([from, OLD_PICTURE])];
  const record = await designs.get(id);
  await attachments.delete([from, OLD_POSE]);
  if (!pose || !picture) return id;
  const text = withTracing(pose, record?.text);
  await designs.put({ id, savedAt: Date.now(), ...record, text, revision: (record?.revision ?? 0) + 1 });
  await attachments.delete([from, OLD_PICTURE]);
  await attachments.put(picture, [id, OLD_PICTURE]);
  return id;
}

/** Every visit looks for them, as a tab of the first release may still be open and add one. */
async function movePoses(): Promise<void> {
  const keys = await lookUp(({ attachments }) => attachments.getAllKeys());
  for (const [id, name] of keys)
    if (name === OLD_POSE) tellTabs('library', await transact((stores) => movePose(stores, id)));
}

const IS_TIDY = 'images-stored-once';

async function tidyAll(): Promise<void> {
  const owners = await lookUp(async ({ designs, attachments }) => [
    ...(await designs.getAllKeys()),
    ...(await attachments.getAllKeys()).map(([id]) => id),
  ]);
  for (const id of new Set(owners)) await transact((stores) => tidyImages(stores, id));
  remember(IS_TIDY, 'yes');
}

/** Frees the room that version 1 spent on repeated pictures. Its texts read as they are, so nothing has to wait for it. */
export const storePicturesOnce = once(async (): Promise<void> => {
  if (!recall(IS_TIDY)) await tidyAll().catch(() => undefined);
});

/** A step that fails changes nothing, and is tried again at the next visit. */
export async function migrateStore(): Promise<void> {
  await movePoses().catch(() => undefined);
  void storePicturesOnce();
}
