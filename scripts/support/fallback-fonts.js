/** Copies the fonts for other scripts from their packages, and writes an index of the characters in each file. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { create } from 'fontkit';
import { unlessFresh } from './fresh.js';
import { say } from './run.js';

/** @typedef {import('../../lib/core/print/fallback-index').FamilyId} FamilyId */

export const FALLBACK_FOLDER = 'public/fonts/fallback';

/** @type {FamilyId[]} Each of these is one small file, and comes in bold too. */
const ALPHABETS = ['arabic', 'hebrew', 'thai'];

/** @type {FamilyId[]} Each of these is about a hundred files. Their bold would double the size, so it is imitated. */
const EAST_ASIAN = ['sc', 'tc', 'jp', 'kr'];

/** @param {FamilyId} id */
const packageOf = (id) => `node_modules/@fontsource/noto-sans-${id}`;

export const FALLBACK_PACKAGES = [...ALPHABETS, ...EAST_ASIAN].map(packageOf);

/**
 * Returns the name of the copy. WOFF2 is smaller, but fontkit garbles its glyphs when it makes a subset for a PDF.
 * @type {(id: FamilyId, range: string, weight: number) => string}
 */
function copy(id, range, weight) {
  const file = `noto-sans-${id}-${range}-${weight}-normal.woff`;
  copyFileSync(`${packageOf(id)}/files/${file}`, `${FALLBACK_FOLDER}/${file}`);
  return file;
}

/**
 * The packages list ranges too, but those name thousands of characters that the files lack.
 * @param {string} file
 */
function charactersIn(file) {
  const font = /** @type {import('fontkit').Font} */ (create(readFileSync(`${FALLBACK_FOLDER}/${file}`)));
  return String.fromCodePoint(...font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
}

/** @param {FamilyId} id */
const numberedRanges = (id) =>
  Object.keys(JSON.parse(readFileSync(`${packageOf(id)}/unicode.json`, 'utf8'))).flatMap(
    (name) => /^\[(\d+)\]$/.exec(name)?.[1] ?? [],
  );

/** @type {(id: FamilyId) => import('../../lib/core/print/fallback-index').FontRange[]} */
function copyFamily(id) {
  const files = ALPHABETS.includes(id)
    ? [{ regular: copy(id, id, 400), bold: copy(id, id, 700) }]
    : numberedRanges(id).map((range) => ({ regular: copy(id, range, 400) }));
  // The later ranges have the more frequent characters, so a search finds most of them early.
  return files.map((each) => ({ ...each, characters: charactersIn(each.regular) })).reverse();
}

export const buildFallbackFonts = () =>
  unlessFresh(`${FALLBACK_FOLDER}/.built`, ['scripts/support/fallback-fonts.js', 'package-lock.json'], () => {
    say('Copying the fonts for other scripts');
    rmSync(FALLBACK_FOLDER, { recursive: true, force: true });
    mkdirSync(FALLBACK_FOLDER);
    const index = Object.fromEntries([...ALPHABETS, ...EAST_ASIAN].map((id) => [id, copyFamily(id)]));
    writeFileSync(`${FALLBACK_FOLDER}/index.json`, JSON.stringify(index));
  });
