import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { expect, test } from '@playwright/test';
import { stackedZones } from '../bench/heavy-files';
import { readPdf } from '../unit/work/print/read-pdf';
import { startServer } from './support/server';

const POND = JSON.parse(readFileSync('tests/fixtures/pond-corner.course.json'));
const pond = (fields = {}) => JSON.stringify({ ...POND, ...fields });
const MEGABYTE = Buffer.alloc(1024 * 1024, ' ');

// These tests fill the queue, so they have a server of their own and take turns on it.
test.describe.configure({ mode: 'default' });
let server;
test.beforeAll(async ({ baseURL }) => {
  server = await startServer(Number(new URL(baseURL).port) + 2, { HEXLINKS_PUBLIC_URL: 'https://links.example' });
});
test.afterAll(() => server.stop());

/** A request whose body is still to be written. */
function upload(headers = {}) {
  const request = httpRequest(`${server.url}/api/pdf`, { method: 'POST', headers, agent: false });
  request.on('error', () => undefined);
  request.flushHeaders();
  return request;
}

test('a course comes back as a PDF, with its warnings and the security headers', async () => {
  const response = await server.print(pond({ author: '池 🦆' }), 'paper=legal&include=rules&include=qr');
  const headers = Object.fromEntries(response.headers);
  expect(headers).toMatchObject({
    'content-type': 'application/pdf',
    'cache-control': 'no-store',
    'hexlinks-pages': '3',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'referrer-policy': 'no-referrer',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
  });
  expect(JSON.parse(decodeURIComponent(headers['hexlinks-warnings']))).toEqual([
    expect.stringContaining('No font has 🦆'),
  ]);
  const { pages, text } = await readPdf(await response.arrayBuffer());
  expect(pages[1]).toMatchObject({ width: 215.9, height: 355.6 });
  expect(text).toMatch(/How to play.*Pond Corner.*池.*Scan to play/s);
});

test('a board is printed on the paper of the reader’s locale', async ({ request }) => {
  const data = readFileSync('tests/fixtures/classic.darts.json');
  const response = await request.post(`${server.url}/api/pdf`, { data, headers: { 'Accept-Language': 'en-US' } });
  expect((await readPdf(await response.body())).pages).toMatchObject([{ width: 215.9 }]);
});

test('what cannot be printed gets 400 with the place and the cause', async () => {
  const large = pond({ sheets: [{ terrain: Array(128).fill('.'.repeat(128)), holes: Array(3).fill({ par: 3 }) }] });
  for (const [body, query, path, cause] of [
    ['', '', '', 'empty'],
    [pond({ version: 3 }), '', 'version', 'newer Hexlinks'],
    [pond(), 'paper=a9', 'paper', 'a9'],
    [pond(), 'colour=red', 'colour', 'no option'],
    [large, 'layout=poster&hex-mm=50', '', 'limit of 200 pages'],
    [large, 'include=report', '', 'too large for the server'],
    [pond({ notes: 'word '.repeat(20_000) }), 'include=notes', '', 'too large for the server'],
  ]) {
    const response = await server.print(body, query);
    expect(response.status, cause).toBe(400);
    expect((await response.json()).problems).toMatchObject([{ path, message: expect.stringContaining(cause) }]);
  }
});

test('too large a body gets 413 before it has ended, announced or chunked', async () => {
  const [announced, chunked] = [upload({ 'Content-Length': 9 * MEGABYTE.length }), upload()];
  for (let part = 0; part < 9; part++) chunked.write(MEGABYTE);
  const refusalOf = async (request) => {
    const [response] = await once(request, 'response');
    const { problems } = JSON.parse(Buffer.concat(await response.toArray()));
    request.destroy();
    return [response.statusCode, problems[0].message];
  };
  expect(await Promise.all([announced, chunked].map(refusalOf))).toEqual(
    Array(2).fill([413, expect.stringContaining('8 MB')]),
  );
});

test('any title makes a safe file name', async () => {
  for (const [name, plain, full] of [
    ['Žabí louka', 'zabi-louka', 'žabí-louka'],
    ['../a"b\r\nc; d', 'a-b-c-d', 'a-b-c-d'],
    ['Поле \ud800', 'hexlinks', 'поле'],
    ['CON', 'con-1', 'con-1'],
    ['x'.repeat(5000), 'x'.repeat(60), 'x'.repeat(60)],
  ]) {
    expect((await server.print(pond({ name }))).headers.get('content-disposition')).toBe(
      `attachment; filename="${plain}.pdf"; filename*=UTF-8''${encodeURIComponent(full)}.pdf`,
    );
  }
});

test('twenty exports at once all succeed alike, and a page loads meanwhile', async () => {
  let done = 0;
  const exports = Array.from({ length: 20 }, async () => {
    const response = await server.print(pond());
    done++;
    return `${response.status} ${Buffer.from(await response.arrayBuffer()).toString('base64')}`;
  });
  await Promise.race(exports);
  expect((await fetch(server.url)).status).toBe(200);
  expect(done).toBeLessThan(20);
  expect([...new Set(await Promise.all(exports))]).toEqual([expect.stringMatching(/^200 /)]);
});

test('a full queue says to retry, and dropped uploads give their places back', async () => {
  const status = async () => (await server.print('')).status;
  const waiting = Array.from({ length: 30 }, () => upload());
  await expect.poll(status).toBe(503);
  const busy = await server.print(pond());
  expect(busy.headers.get('retry-after')).toBe('5');
  expect((await busy.json()).problems[0].message).toContain('busy');
  for (const request of waiting) request.destroy();
  await expect.poll(status).toBe(400);
});

test.describe('a job that would take minutes', () => {
  const HOG = stackedZones(30);

  /** Uses a second server, with these settings. */
  async function withServer(baseURL, env, use) {
    const own = await startServer(Number(new URL(baseURL).port) + 10, env);
    await use(own).finally(own.stop);
  }

  async function expectRefusal(own, cause) {
    const response = await own.print(HOG, 'layout=hole');
    expect(response.status).toBe(400);
    expect((await response.json()).problems).toEqual([{ path: '', message: expect.stringContaining(cause) }]);
  }

  test('is refused when its time is up', ({ baseURL }) =>
    withServer(baseURL, { HEXLINKS_PRINT_SECONDS: '1' }, (own) => expectRefusal(own, 'more than 1 second')));

  test('is refused when its memory is used up, and the next one prints', ({ baseURL }) =>
    withServer(baseURL, { HEXLINKS_PRINT_MB: '200' }, async (own) => {
      await expectRefusal(own, 'more than 200 MB');
      expect((await own.print(pond())).status).toBe(200);
    }));

  test('lets pages load, and ends when its client leaves', ({ baseURL }) =>
    withServer(baseURL, { HEXLINKS_PRINT_SECONDS: '3600', HEXLINKS_PRINT_MB: '4096' }, async (own) => {
      await own.print(pond());
      const client = new AbortController();
      const call = { method: 'POST', body: stackedZones(60), signal: client.signal };
      const hog = fetch(`${own.url}/api/pdf?layout=hole`, call).catch(({ name }) => name);
      for (let load = 0; load < 20; load++) expect(await (await fetch(own.url)).text()).toContain('Hexlinks');
      client.abort();
      expect(await hog).toBe('AbortError');
      expect((await own.print(pond())).status).toBe(200);
    }));
});
