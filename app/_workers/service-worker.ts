/** Keeps a copy of the whole app, and answers from it when the server cannot be reached. The build bundles this as `/sw.js`. */

/** Filled in by the build. */
declare const BUILD: { readonly id: string; readonly files: readonly string[]; readonly pages: readonly string[] };

/** The few parts of a service worker's scope that are used here; its full types clash with the DOM's. */
interface Scope {
  skipWaiting(): Promise<void>;
  readonly clients: { claim(): Promise<void> };
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { readonly request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const scope = globalThis as unknown as Scope;
const CACHE = `hexlinks-${BUILD.id}`;

/** A network that swallows requests would otherwise leave a page blank for minutes. */
const PATIENCE_MS = 4000;

/** A proxy answers for a server that is away: with 502, 503 or 504, or with a number of its own above them. */
const FIRST_SERVER_ERROR = 500;

/** Next asks for a page's content without its HTML when it moves between screens. */
const contentKey = (page: string): string => `${page}?content`;

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([...BUILD.files, ...BUILD.pages]);
  const keepContent = async (page: string): Promise<void> => {
    // Next answers with a redirect. In the browser's cache it would replace the page, and Back would follow it.
    const response = await fetch(page, { headers: { RSC: '1' }, cache: 'no-store' });
    // Like `addAll`, this fails the installation, which the next visit tries again.
    if (!response.ok) throw new Error(`${page} answered ${response.status}.`);
    await cache.put(contentKey(page), response);
  };
  await Promise.all(BUILD.pages.map(keepContent));
}

/** A copy has no address of its own, so the request keeps its query and fragment. */
async function cached(key: string): Promise<Response | undefined> {
  const response = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  return response && new Response(response.body, response);
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const file = BUILD.files.includes(pathname) && (await cached(pathname));
  if (file) return file;
  const isWanted = request.method === 'GET' && !request.headers.has('Next-Router-Prefetch');
  const copy = isWanted && (await cached(request.headers.has('RSC') ? contentKey(pathname) : pathname));
  const copyAfterWaiting = new Promise<Response>((resolve) => copy && setTimeout(resolve, PATIENCE_MS, copy));
  const response = await Promise.race([fetch(request), copyAfterWaiting]).catch(() => null);
  if (response && !(request.method === 'GET' && response.status >= FIRST_SERVER_ERROR)) return response;
  if (copy) return copy;
  // "No content" tells the page to do without, where a failure would be logged as an error.
  return request.mode === 'navigate' ? (response ?? Response.error()) : new Response(null, { status: 204 });
}

scope.addEventListener('install', (event) => event.waitUntil(fillCache().then(() => scope.skipWaiting())));

scope.addEventListener('activate', (event) => {
  const dropOlder = async (): Promise<unknown> =>
    Promise.all(
      (await caches.keys())
        .filter((name) => name.startsWith('hexlinks-') && name !== CACHE)
        .map((name) => caches.delete(name)),
    );
  event.waitUntil(dropOlder().then(() => scope.clients.claim()));
});

scope.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
