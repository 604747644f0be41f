/** Keeps a copy of the whole app, and answers from it when the host cannot be reached. The build bundles this as `sw.js`. */

export interface Build {
  readonly release: string;
  readonly base: string;
  readonly hasServer: boolean;
  /** These are taken from the copy without asking. */
  readonly files: readonly string[];
  /** These are asked for first, which is how a new release arrives. */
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

/** The few parts of a service worker's scope that are used here; its full types clash with the DOM's. */
interface Scope {
  skipWaiting(): Promise<void>;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

const scope = globalThis as unknown as Scope;

/** Sites under different paths of one host share its caches. */
const PREFIX = BUILD.base ? `hexlinks${BUILD.base}:` : 'hexlinks-';
const CACHE = PREFIX + BUILD.release;

/** For a user who always has a second tab open. */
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

/** A copy has no address of its own, so the request keeps its query and fragment. */
async function cached(key: string): Promise<Response | undefined> {
  const response = await caches.match(key, { cacheName: isUnchanging(key) ? undefined : CACHE, ignoreVary: true });
  return response && new Response(response.body, response);
}

async function copyOfPage({ method, headers }: Request, path: string): Promise<Response | undefined> {
  if (method !== 'GET' || headers.has('Next-Router-Prefetch')) return undefined;
  if (BUILD.hasServer) return cached(headers.has('RSC') ? contentKey(path) : path);
  // A link leaves out the slash that a file host would add.
  return (await cached(path)) ?? cached(`${path}/`);
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const file = (isUnchanging(pathname) || BUILD.files.includes(pathname)) && (await cached(pathname));
  if (file) return file;
  const copy = await copyOfPage(request, pathname);
  const copyAfterWaiting = new Promise<Response>((resolve) => copy && setTimeout(resolve, PATIENCE_MS, copy));
  // A file host lets browsers keep a page, which may name scripts that a new release has replaced.
  const asked = fetch(request, copy && !BUILD.hasServer ? { cache: 'no-cache' } : undefined);
  const response = await Promise.race([asked, copyAfterWaiting]).catch(() => null);
  if (response && !(request.method === 'GET' && response.status >= FIRST_SERVER_ERROR)) return response;
  if (copy) return copy;
  // "No content" tells the page to do without, where a failure would be logged as an error.
  return request.mode === 'navigate' ? (response ?? Response.error()) : new Response(null, { status: 204 });
}

scope.addEventListener('install', (event) => event.waitUntil(fillCache().then(() => scope.skipWaiting())));

scope.addEventListener('activate', (event) =>
  event.waitUntil(dropOlderCopies(MOST_OLDER_COPIES).then(() => scope.clients.claim())),
);

// Each page tells its release. If the only one is of this release, nothing needs an older copy.
scope.addEventListener('message', (event) => {
  if (event.data === BUILD.release)
    event.waitUntil(
      scope.clients.matchAll().then((pages) => dropOlderCopies(pages.length === 1 ? 0 : MOST_OLDER_COPIES)),
    );
});

scope.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
