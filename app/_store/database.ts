/** Connects to the browser's store. Work is stored as the text of its file, so the migrations of files serve here too. */

import { once } from 'es-toolkit';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

export interface WorkRecord {
  readonly id: string;
  readonly text: string;
  /** This goes up with every save, so that a tab notices when another has saved. */
  readonly revision: number;
  readonly savedAt: number;
  readonly deletedAt?: number;
}

export type RecordHead = Omit<WorkRecord, 'text'>;

export interface VersionRecord {
  readonly id: string;
  readonly savedAt: number;
  readonly text: string;
}

interface Schema extends DBSchema {
  designs: { key: string; value: WorkRecord };
  versions: { key: [id: string, savedAt: number]; value: VersionRecord };
  /** Attachments are the games, pictures and print options that belong to a record. */
  attachments: { key: [id: string, name: string]; value: unknown };
}

type Connection = Promise<IDBPDatabase<Schema>>;

let current: Connection | null = null;

/** The next transaction opens a new connection. Those that are running on this one still finish. */
function drop(connection: Connection): void {
  if (current === connection) current = null;
  connection.then(
    (database) => database.close(),
    () => undefined,
  );
}

async function connect(onClosing: () => void): Connection {
  return openDB<Schema>('hexlinks', 1, {
    upgrade(db) {
      db.createObjectStore('designs', { keyPath: 'id' });
      db.createObjectStore('versions', { keyPath: ['id', 'savedAt'] });
      db.createObjectStore('attachments');
    },
    // This makes way for a newer Hexlinks in another tab.
    blocking: onClosing,
  });
}

const STORES = ['designs', 'versions', 'attachments'] as const;

export type Stores = {
  readonly [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, 'readwrite'>;
};

type Job<T> = (stores: Stores) => Promise<T>;

async function run<T>(database: IDBPDatabase<Schema>, job: Job<T>, mode: 'readonly' | 'readwrite'): Promise<T> {
  const transaction = database.transaction(STORES, mode as 'readwrite');
  const stores = {
    designs: transaction.objectStore('designs'),
    versions: transaction.objectStore('versions'),
    attachments: transaction.objectStore('attachments'),
  };
  const worked = job(stores).catch((error: unknown) => {
    try {
      // An error that no request reports would let the transaction commit half the work.
      transaction.abort();
    } catch {
      // A request that failed has ended it already.
    }
    throw error;
  });
  const [result] = await Promise.all([worked, transaction.done]);
  return result;
}

/** iOS closes the connection of a page that sleeps, and sends no event. So a job that fails gets a new one, once. */
async function attempt<T>(job: Job<T>, mode: 'readonly' | 'readwrite', mayRetry = true): Promise<T> {
  const connection: Connection = current ?? connect(() => drop(connection));
  current = connection;
  try {
    return await run(await connection, job, mode);
  } catch (error) {
    if (!(error instanceof DOMException) || failureOf(error) === 'full') throw error;
    drop(connection);
    if (!mayRetry) throw error;
    return attempt(job, mode, false);
  }
}

/** Makes all the changes or none. The job may wait for nothing but the stores, and may be run twice. */
export const transact = <T>(job: Job<T>): Promise<T> => attempt(job, 'readwrite');

/** Works like `transact`, for a job that only reads. */
export const lookUp = <T>(job: Job<T>): Promise<T> => attempt(job, 'readonly');

export type StoreFailure = 'full' | 'blocked';

export const failureOf = (error: unknown): StoreFailure =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';

/** Returns all keys that start with an id. The range relies on arrays sorting after every number and string. */
export const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Returns the keys of those attachments of a record whose names start with a prefix. */
export const namesFrom = (id: string, prefix: string): IDBKeyRange =>
  IDBKeyRange.bound([id, prefix], [id, `${prefix}\uffff`]);

/** Asks the browser not to erase the store. Some browsers ask the user, so callers wait until there is work to keep. */
export const askToPersist = once((): void => void navigator.storage?.persist?.().catch(() => undefined));
