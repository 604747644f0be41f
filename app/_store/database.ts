/** The browser's store. Designs are kept as the text of their files, so the file reader's migrations serve here too. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface DesignRecord {
  readonly id: string;
  readonly text: string;
  /** Goes up with every save, so that a tab notices when another has saved. */
  readonly revision: number;
  readonly savedAt: number;
  readonly deletedAt?: number;
}

export interface VersionRecord {
  readonly id: string;
  readonly savedAt: number;
  readonly text: string;
}

interface Schema extends DBSchema {
  designs: { key: string; value: DesignRecord };
  versions: { key: [id: string, savedAt: number]; value: VersionRecord };
  /** What belongs to a design but not in its file: the game in progress, and tracing pictures. */
  attachments: { key: [id: string, name: string]; value: unknown };
}

let opening: Promise<IDBPDatabase<Schema>> | null = null;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = null;
  };
  opening ??= openDB<Schema>('hexlinks', 1, {
    upgrade(db) {
      db.createObjectStore('designs', { keyPath: 'id' });
      db.createObjectStore('versions', { keyPath: ['id', 'savedAt'] });
      db.createObjectStore('attachments');
    },
    // Makes way for a newer Hexlinks in another tab.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** All keys that start with a design's id. Arrays sort after every number and string. */
export const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** `crypto.randomUUID` is missing on plain HTTP, as on a classroom network. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
