/** Keeps a copy of the whole app, and answers from it when the host cannot be reached. The build bundles this as `sw.js`. */

import { type FallbackIndex, fallbackPath, INDEX_FILE } from '../../lib/core/print/fallback-index';

export interface Build {
  readonly release: string;
  readonly base: string;
  readonly hasServer: boolean;
  /** These files are taken from the copy without asking the host. */
  readonly files: readonly string[];
  /** The host is asked for these first, which is how a new release arrives. */
  readonly pages: readonly string[];
}

declare const BUILD: Build;

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: unknown };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

/** Only the parts of a service worker's scope that are used here are typed, as its full types clash with the DOM's. */
interface Scope {
  skipWaiting(): Promise<void>;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

const scope = globalThis as unknown as Scope;

/** Sites under different paths of one host share its caches. */
const PREFIX = BUILD.base ? `hexlinks${BUILD.base}:` : 'hexlinks-';
const CACHE = PREFIX + BUILD.release;

/** The fonts for other scripts are large, so each is kept only once it has been used, and then for all releases. */
const FONT_CACHE = `fonts of ${PREFIX}`;
const FALLBACK_FONTS = `${BUILD.base}/fonts/${fallbackPath('')}`;

/** This limit is for a user who always has a second tab open. */
const MOST_OLDER_COPIES = 3;

/** A network that swallows requests would otherwise leave a page blank for minutes. */
const PATIENCE_MS = 4000;

/** A proxy answers for a server that is away: with 502, 503 or 504, or with a number of its own above them. */
const FIRST_SERVER_ERROR = 500;

/** Next asks its server for a page's content without its HTML when it moves between screens. */
const contentKey = (page: string): string => `${page}?content`;

/** Next names these by their content, so they are the same in whichever copy has them. */
const isUnchanging = (path: string): boolean => path.startsWith(`${BUILD.base}/_next/static/`);

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The browser's own cache may still hold a page of the last release.
  const requestFor = (path: string): Request =>
    new Request(path, { cache: isUnchanging(path) ? 'default' : 'no-cache' });
  await cache.addAll([...BUILD.files, ...BUILD.pages].map(requestFor));
  const keepContent = async (page: string): Promise<void> => {
    // Next answers with a redirect. In the browser's cache it would replace the page, and Back would follow it.
    const response = await fetch(page, { headers: { RSC: '1' }, cache: 'no-store' });
    // Like `addAll`, this fails the installation, which the next visit tries again.
    if (!response.ok) throw new Error(`${page} answered ${response.status}.`);
    await cache.put(contentKey(page), response);
  };
  if (BUILD.hasServer) await Promise.all(BUILD.pages.map(keepContent));
}

/** A tab that was opened before a new release still loads parts of its own, which the host no longer has. */
async function dropOlderCopies(kept: number): Promise<void> {
  // They come in the order of their making, and a later one is being filled by the next release.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(
    older
      .reverse()
      .slice(kept)
      .map((name) => caches.delete(name)),
  );
}

/** Returns the response, which can still be read. A copy that fails only means that the font needs its host again. */
async function keepFont(path: string, response: Response): Promise<Response> {
  // A host may answer for a missing file with a page.
  if (response.status !== 200 || response.headers.get('Content-Type')?.includes('html')) return response;
  await caches
    .open(FONT_CACHE)
    .then((cache) => cache.put(path, response.clone()))
    .catch(() => undefined);
  return response;
}

/** On a first visit a page may use fonts before this worker runs. Those are in the browser's own cache. */
async function keepFontsUsedSoFar(): Promise<void> {
  const keep = async (file: string): Promise<Response> =>
    keepFont(
      FALLBACK_FONTS + file,
      await fetch(FALLBACK_FONTS + file, { cache: 'only-if-cached', mode: 'same-origin' }),
    );
  const index: FallbackIndex = await (await keep(INDEX_FILE)).json();
  const files = Object.values(index).flatMap((ranges) =>
    ranges.flatMap(({ regular, bold }) => (bold ? [regular, bold] : regular)),
  );
  await Promise.allSettled(files.map(keep));
}

/** With a response that has no address of its own, the request keeps its query and fragment. */
const withoutAddress = (response: Response): Response => new Response(response.body, response);

async function cached(key: string): Promise<Response | undefined> {
  const cacheName = key.startsWith(FALLBACK_FONTS) ? FONT_CACHE : CACHE;
  const response = await caches.match(key, { cacheName: isUnchanging(key) ? undefined : cacheName, ignoreVary: true });
  return response && withoutAddress(response);
}

/** Returns the address of a page as the host has it. A file host ends it with a slash, which links leave out, and the server does not. */
const pageAt = (path: string): string | undefined =>
  [path, `${path}/`, path.replace(/\/$/, '')].find((each) => BUILD.pages.includes(each));

async function copyOfPage({ method, headers }: Request, page: string): Promise<Response | undefined> {
  if (method !== 'GET' || headers.has('Next-Router-Prefetch')) return undefined;
  return cached(BUILD.hasServer && headers.has('RSC') ? contentKey(page) : page);
}

const copyOfFont = async (path: string): Promise<Response | undefined> =>
  path.startsWith(FALLBACK_FONTS) ? cached(path) : undefined;

function askHost(request: Request, page: string | undefined): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  if (pathname.startsWith(FALLBACK_FONTS)) return fetch(request).then((response) => keepFont(pathname, response));
  // A file host lets browsers keep a page, which may name scripts that a new release has replaced.
  const init: RequestInit | undefined = page && !BUILD.hasServer ? { cache: 'no-cache' } : undefined;
  if (!page || page === pathname || request.mode !== 'navigate') return fetch(request, init);
  // The host would redirect, and Safari 16 drops a link's fragment when a service worker passes a redirect on.
  return fetch(page + search, init).then(withoutAddress);
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  // For a tab that shows a plain file, a browser seeks the icon at the host's root, which a site under a path does not own.
  const path = pathname === '/favicon.ico' ? `${BUILD.base}/pictures/favicon.ico` : pathname;
  const file = (isUnchanging(path) || BUILD.files.includes(path)) && (await cached(path));
  if (file) return file;
  const page = pageAt(pathname);
  const copy = await (page === undefined ? copyOfFont(pathname) : copyOfPage(request, page));
  const copyAfterWaiting = new Promise<Response>((resolve) => copy && setTimeout(resolve, PATIENCE_MS, copy));
  const response = await Promise.race([askHost(request, page), copyAfterWaiting]).catch(() => null);
  if (response && !(request.method === 'GET' && response.status >= FIRST_SERVER_ERROR)) return response;
  if (copy) return copy;
  // "No content" tells the page to do without, where a failure would be logged as an error.
  return request.mode === 'navigate' ? (response ?? Response.error()) : new Response(null, { status: 204 });
}

scope.addEventListener('install', (event) => event.waitUntil(fillCache().then(() => scope.skipWaiting())));

async function takeOver(): Promise<void> {
  await dropOlderCopies(MOST_OLDER_COPIES);
  await scope.clients.claim();
  // This fails if the index is not in the browser's cache, and then no font has been used.
  await keepFontsUsedSoFar().catch(() => undefined);
}

scope.addEventListener('activate', (event) => event.waitUntil(takeOver()));

// Each page tells its release. If the only one is of this release, nothing needs an older copy.
scope.addEventListener('message', (event) => {
  if (event.data === BUILD.release)
    event.waitUntil(
      scope.clients.matchAll().then((pages) => dropOlderCopies(pages.length === 1 ? 0 : MOST_OLDER_COPIES)),
    );
});

scope.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
