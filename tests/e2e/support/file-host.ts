import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** The least that a file host does: files under one path, a folder's index.html, and nothing but GET and HEAD. */
export async function startFileHost({ base, folder }) {
  const [missed, redirected] = [[], []];
  const server = createServer(async ({ url, method }, response) => {
    const { pathname, search } = new URL(url, 'http://host');
    const path = join(
      folder,
      decodeURIComponent(pathname.slice(base.length)),
      pathname.endsWith('/') ? 'index.html' : '',
    );
    const found = pathname.startsWith(base) && /GET|HEAD/.test(method) && (await stat(path).catch(() => null));
    if (!found) {
      missed.push(`${method} ${pathname}`);
      response.writeHead(404).end();
    } else if (found.isDirectory()) {
      redirected.push(pathname);
      response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    } else {
      const headers = {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
      };
      response.writeHead(200, headers).end(await readFile(path));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    missed,
    redirected,
    stop: () => server.close().closeAllConnections(),
  };
}
