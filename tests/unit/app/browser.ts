/** Just enough of a browser for the store: tabs that share IndexedDB, localStorage and broadcasts. */
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { courseWith } from '../support';

export const DAY_MS = 24 * 60 * 60_000;

export const courseNamed = (name) => ({ ...courseWith({ terrain: ['fg'] }), name });

export const rename = (workspace, name) => workspace.edit('Rename', (design) => ({ ...design, name }));

export const statusOf = (workspace) => workspace.store.getState().status;

let channels;
let isMuted;

class Channel {
  constructor(name) {
    this.name = name;
    channels.add(this);
  }
  postMessage(data) {
    const others = [...channels].filter((other) => other !== this && other.name === this.name && !isMuted);
    for (const other of others) setImmediate(() => channels.has(other) && other.onmessage?.({ data }));
  }
  close() {
    channels.delete(this);
  }
}

/** From here on no tab hears of another's changes, as if they all acted at once. */
export function muteTabs() {
  isMuted = true;
}

function emptyStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  return items;
}

/** Another browser, or this one after it has cleared its storage. */
export function newProfile() {
  [channels, isMuted] = [new Set(), false];
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', emptyStorage());
}

/** Makes every write fail, until the result is called. */
export function fillStore() {
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  return () => spy.mockRestore();
}

const MODULES = [
  'all-work',
  'attachments',
  'backup',
  'database',
  'ids',
  'event-merging',
  'game-store',
  'games',
  'images',
  'library',
  'library-items',
  'migrations',
  'own-copies',
  'play-history',
  'undo-offers',
  'versions',
  'workspaces',
];

/** The store's functions with a memory of their own. Page events reach only what it has opened before the next tab. */
export async function newTab() {
  vi.resetModules();
  const [window, document] = [new EventTarget(), new EventTarget()];
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', document);
  const store = {};
  for (const name of MODULES) Object.assign(store, await import(`../../../app/_store/${name}.ts`));
  Object.assign(store, await import('../../../app/_golf/events/stored-events'));
  const { useNotices } = await import('../../../app/_ui/notices');
  return {
    ...store,
    toast: () => useNotices.getState().toast,
    open: async (id) => unwrap(await store.openDesign(id)),
    names: async () => (await store.listAllWork()).records.map(({ text }) => JSON.parse(text).name),
    leave: () => window.dispatchEvent(new Event('pagehide')),
    showAgain: () => document.dispatchEvent(new Event('visibilitychange')),
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

export function inABrowser() {
  beforeEach(() => {
    newProfile();
    vi.stubGlobal('BroadcastChannel', Channel);
    vi.stubGlobal('navigator', { storage: { persist: vi.fn(async () => true) } });
  });
  afterEach(() => {
    channels.clear();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}
