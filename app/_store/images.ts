/** The store keeps each of a design's pictures once, as an attachment. Its record, versions and games name them. */
import { type Images, imageNamesIn, joinImages, splitImages } from '@/lib/work/stored-images';
import { keysOf, lookUp, namesFrom, type Stores } from './database';

const PREFIX = 'image ';

export async function addImages({ attachments }: Stores, id: string, images: Images): Promise<void> {
  for (const [name, url] of images)
    if (!(await attachments.getKey([id, PREFIX + name]))) await attachments.put(url, [id, PREFIX + name]);
}

/** Stores the pictures in a text, and returns the text without them. */
export async function storeImages(stores: Stores, id: string, fullText: string): Promise<string> {
  const { text, images } = splitImages(fullText);
  await addImages(stores, id, images);
  return text;
}

/** Loads the pictures that some stored texts name. */
export async function loadImages({ attachments }: Stores, id: string, texts: readonly string[]): Promise<Images> {
  const images = new Map<string, string>();
  for (const name of new Set(texts.flatMap(imageNamesIn))) {
    const url = await attachments.get([id, PREFIX + name]);
    if (typeof url === 'string') images.set(name, url);
  }
  return images;
}

/** Puts the pictures back into a stored text, so that it reads as its file does. */
export const withImages = async (stores: Stores, id: string, text: string): Promise<string> =>
  joinImages(text, await loadImages(stores, id, [text]));

export const hasImages = async ({ attachments }: Stores, id: string): Promise<boolean> =>
  (await attachments.count(namesFrom(id, PREFIX))) > 0;

/** Returns the text in a record, a version or a past game. A game in progress is nothing but its text. */
const textIn = (value: unknown): unknown => (value as { text?: unknown } | null)?.text ?? value;

/** Takes the pictures out of every text of a design that still holds them, and deletes those that no text names. */
export async function tidyImages(stores: Stores, id: string): Promise<void> {
  const named = new Set<string>();
  const images = namesFrom(id, PREFIX);
  const places = [
    [stores.designs, IDBKeyRange.only(id)],
    [stores.versions, keysOf(id)],
    [stores.attachments, IDBKeyRange.bound([id], images.lower, false, true)],
    [stores.attachments, IDBKeyRange.bound(images.upper, [id, []], true)],
  ] as const;
  for (const [store, keys] of places) {
    // A cursor holds one text at a time, and all of them together may not fit in memory.
    for await (const cursor of (store as Stores['attachments']).iterate(keys)) {
      const fullText = textIn(cursor.value);
      if (typeof fullText !== 'string') continue;
      const text = await storeImages(stores, id, fullText);
      if (text !== fullText)
        await cursor.update(fullText === cursor.value ? text : { ...(cursor.value as object), text });
      for (const name of imageNamesIn(text)) named.add(PREFIX + name);
    }
  }
  for (const key of await stores.attachments.getAllKeys(images))
    if (!named.has(key[1])) await stores.attachments.delete(key);
}

/** Does the same as `withImages` in a transaction of its own, as for a listed version or a past game. */
export const loadWithImages = (id: string, text: string): Promise<string> =>
  lookUp((stores) => withImages(stores, id, text));
