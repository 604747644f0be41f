import { existsSync, readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from '@playwright/test';
import { readPdf } from '../unit/work/print/read-pdf';
import { hexlinks, jsonOf, scratchFile } from './support/cli';

const POND = 'tests/fixtures/pond-corner.course.json';
const CLASSIC = 'tests/fixtures/classic.darts.json';

test('pdf takes its paper from the locale, and warns of a character until --font supplies it', async () => {
  const input = JSON.stringify({ ...JSON.parse(readFileSync(POND)), author: 'A⬤B' });
  const job = { input, output: scratchFile('pond.pdf'), env: { LC_ALL: 'en_US.UTF-8', HEXLINKS_PUBLIC_URL: 'faulty' } };
  expect(hexlinks('pdf -', job)).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('U+2B24') });
  expect((await readPdf(readFileSync(job.output))).pages[0].width).toBe(215.9);
  expect(hexlinks('pdf - --paper a3 --font public/fonts/Alegreya-ExtraBold.ttf', job).stderr).toMatch(/^Wrote /);
  expect((await readPdf(readFileSync(job.output))).pages).toMatchObject([
    { width: 297, text: expect.stringContaining('⬤') },
  ]);
});

test('pdf is English whatever the locale, and takes a built-in language or a translated file', async () => {
  const [output, file] = [scratchFile('pond.pdf'), scratchFile('mine.language.json')];
  const textWith = async (flags) => {
    expect(hexlinks(`pdf ${POND}${flags}`, { output, env: { LC_ALL: 'de_DE.UTF-8' } }).stderr).toMatch(/^Wrote /);
    return (await readPdf(readFileSync(output))).text;
  };
  expect(await textWith('')).toContain('Accuracy');
  expect(await textWith(' --language fr')).toContain('Précision');
  hexlinks('phrases es', { output: file });
  scratchFile('mine.language.json', readFileSync(file, 'utf8').replace('"Precisión"', '"Precisão"'));
  expect(await textWith(` --language ${file}`)).toContain('Precisão');
});

test('image sets other scripts, and warns of a character until --font supplies it', () => {
  const pond = JSON.parse(readFileSync(POND));
  const imageWith = (credit, flags = '') => {
    const job = { input: JSON.stringify({ ...pond, credit }), output: scratchFile('pond.png') };
    return { stderr: hexlinks(`image -${flags}`, job).stderr, png: readFileSync(job.output) };
  };
  const [pool, lake] = [imageWith('池 ⬤'), imageWith('湖 ⬤')];
  expect(pool.stderr).toContain('No font has ⬤ (U+2B24),');
  // Two crosses would look alike.
  expect(pool.png.equals(lake.png)).toBe(false);
  const supplied = imageWith('池 ⬤', ' --font public/fonts/Alegreya-ExtraBold.ttf');
  expect([supplied.stderr, supplied.png.equals(pool.png)]).toEqual([expect.stringMatching(/^Wrote /), false]);
});

test('image writes SVG and PNG', async () => {
  const [svg, png] = ['pond.svg', 'classic.png'].map((name) => scratchFile(name));
  hexlinks(`image ${POND}`, { output: svg });
  expect(readFileSync(svg, 'utf8')).toMatch(/>PAR<.*>3</);
  hexlinks(`image ${CLASSIC}`, { output: png });
  const image = await loadImage(readFileSync(png));
  expect([image.width, image.height]).toEqual([181 * 12, 181 * 12]);
  // The white 6 on the red center shows that the font was found.
  const middle = createCanvas(200, 200).getContext('2d');
  middle.drawImage(image, 100 - image.width / 2, 100 - image.height / 2);
  const greens = middle.getImageData(0, 0, 200, 200).data.filter((_, index) => index % 4 === 1);
  expect([greens.includes(0x37), greens.includes(0xff)]).toEqual([true, true]);
  expect(hexlinks(`image ${POND} --ball 2`, { output: png }).status).toBe(0);
});

for (const [call, name, cause] of [
  [`pdf ${POND} --paper a9`, 'out.pdf', 'a9'],
  [`pdf ${POND} --language it`, 'out.pdf', 'en, de, fr, es or a file'],
  [`pdf ${POND} --language ${CLASSIC}`, 'out.pdf', 'hexlinks-language'],
  [`pdf ${POND} --font LICENSE`, 'out.pdf', 'font could not be read'],
  [`image ${POND}`, 'out.gif', '.svg or .png'],
  [`image ${POND} --sheet 2`, 'out.svg', 'no sheet 2'],
  [`analyze ${CLASSIC} --hole 1`, undefined, 'does not apply to a board'],
]) {
  test(`${call} is a wrong call`, () => {
    const output = name && scratchFile(name);
    expect(hexlinks(call, { output })).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
    if (output) expect(existsSync(output)).toBe(false);
  });
}

test('analyze reports on a board', () => {
  const report = jsonOf(`analyze ${CLASSIC} --scatter 10`);
  expect(report).toMatchObject({
    scatterMm: 10,
    centerMean: expect.closeTo(32.1, 0),
    best: { xMm: expect.any(Number), yMm: expect.any(Number), mean: expect.any(Number) },
    games: [2, 3, 4, 5].map((players) => ({ players })),
  });
});

test('simulate plays a board', () => {
  const call = `simulate ${CLASSIC} --rounds 50 --seed 7 --players 3`;
  const { games } = jsonOf(call);
  expect(games).toMatchObject([{ players: 3, games: 50, unfinished: 0 }]);
  expect(hexlinks(call).stdout).toMatch(new RegExp(`3 +${games[0].rounds.toFixed(1)} +${games[0].throws.toFixed(1)}`));
});
