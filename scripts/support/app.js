/** The steps that the server's build and the static site share. */
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { FALLBACK_FOLDER } from './fallback-fonts.js';
import { filesIn } from './fresh.js';
import { writeNotices } from './notices.js';
import { run } from './run.js';

export const APP_INPUTS = [
  'app',
  'lib',
  'public',
  'courses',
  'languages',
  'docs/rules.md',
  'scripts',
  'next.config.js',
  'package.json',
  'package-lock.json',
];

export const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** @typedef {{ base: string, folder: string }} Site its base is the path that it is served under, and empty at the root */
/** @typedef {{ digest: string, site?: Site }} Target the server unless it has a site; its digest is of all the inputs */

/** @param {Target} target */
const releaseOf = ({ digest }) => digest.slice(0, 16);

/** @param {Target} target */
export function buildPages(target) {
  const env = {
    ...process.env,
    HEXLINKS_RELEASE: releaseOf(target),
    HEXLINKS_SITE: JSON.stringify(target.site ?? null),
  };
  run(process.execPath, ['node_modules/next/dist/bin/next', 'build'], { env });
}

/** @type {(folder: string, address: string) => string[]} */
const addressesIn = (folder, address) =>
  filesIn(folder).map((file) => `${address}/${relative(folder, file).replaceAll(sep, '/')}`);

/** Each with a slash in front and behind. A folder in parentheses is no part of an address. */
const screens = () =>
  readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('page.tsx'))
    .map((file) => `/${dirname(file)}/`.replaceAll(sep, '/').replace(/\/(\.|\(\w+\))\//, '/'))
    .sort();

/**
 * Adds the service worker, the notices and the favicon to the files that are served as they are.
 * @type {(folder: string, target: Target) => Promise<void>}
 */
export async function completePublicFolder(folder, target) {
  const base = target.site?.base ?? '';
  const hasServer = !target.site;
  writeFileSync(join(folder, NOTICES), await writeNotices());
  // A browser asks for this whenever a tab shows a file that names no icon, such as the notices.
  copyFileSync('public/pictures/favicon.ico', join(folder, 'favicon.ico'));
  const files = [
    ...addressesIn('.next/static', '/_next/static'),
    // The service worker keeps a fallback font only once it has been used.
    ...addressesIn('public', '').filter(
      (address) => !address.includes('/.') && !`public${address}`.startsWith(FALLBACK_FOLDER),
    ),
    '/icon.svg',
    `/${NOTICES}`,
  ];
  // The server has a page's content at the page's own address, and a site has it in a file beside the page.
  const pages = screens().flatMap((path) => (hasServer ? path.replace(/(.)\/$/, '$1') : [path, `${path}index.txt`]));
  /** @type {import('../../app/_workers/service-worker').Build} */
  const description = {
    release: releaseOf(target),
    base,
    hasServer,
    files: files.map((address) => base + address),
    pages: pages.map((address) => base + address),
  };
  await build({
    entryPoints: ['app/_workers/service-worker.ts'],
    outfile: join(folder, 'sw.js'),
    bundle: true,
    target: 'safari16.4',
    define: { BUILD: JSON.stringify(description) },
  });
}
