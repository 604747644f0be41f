import { unwrap } from '../../lib/core/file/problem';
import { drawnAt, GROUND, importFile, svg, wedge } from '../unit/darts/drawings';
import { expectAccessible } from './support/accessibility';
import { button, goHome, ownDesigns } from './support/editor';
import { choosePicture, expect, savedFile, test } from './support/test';

/** Each is in flat colors, and is as large to one side of its page's middle as to the other. */
const DRAWINGS = {
  'style sheets': `<style>
      :root { --sea: #36c } rect { fill: orange } g > rect:nth-of-type(2n) { fill: var(--sea) !important }
      #last { fill: color(display-p3 0.5 0.5 0.5) } @media print { rect { fill: red } }
    </style>
    <g>${[-90, -45, 0].map((x) => `<rect x="${x}" y="-90" width="45" height="180" style="opacity: 1"/>`).join('')}</g>
    <rect id="last" x="45" y="-90" width="45" height="180"/>`,
  'CSS transforms': `${GROUND}
    <rect x="-70" y="-70" width="50" height="30" style="transform-box: fill-box; transform-origin: center; rotate: 30deg"/>
    <rect width="40" height="60" fill="red" style="transform: translateX(15%) skewY(0.05turn) scale(1, 0.8)"/>
    <ellipse cx="-40" cy="50" rx="30" ry="10" fill="blue" transform="rotate(70)" transform-origin="-40 50"/>`,
  'symbols and inner drawings': `${GROUND}
    <symbol id="s" viewBox="0 0 10 10" width="50" height="50"><circle cx="5" cy="5" r="6" fill="currentColor"/></symbol>
    <use href="#s" x="-80" y="-80" color="red"/><use href="#s" y="-80" width="80" height="30" color="blue"/>
    <svg x="-80" y="10" width="160" height="60" viewBox="0 0 1 1" preserveAspectRatio="none"><circle cx=".5" cy=".5" r=".5"/></svg>`,
  'clips and masks': `${GROUND}
    <clipPath id="peak" clipPathUnits="objectBoundingBox"><path d="M.5 0L1 1H0Z"/></clipPath>
    <clipPath id="left"><rect x="-90" width="55" height="90"/></clipPath>
    <clipPath id="half" clip-path="url(#left)"><circle cx="-45" cy="45" r="35"/></clipPath>
    <mask id="hole"><rect y="-90" width="90" height="90" fill="white"/><circle cx="45" cy="-45" r="20"/></mask>
    <mask id="alpha" style="mask-type: alpha"><circle cx="45" cy="45" r="30"/></mask>
    <rect x="-80" y="-80" width="70" height="70" fill="green" clip-path="url(#peak)"/>
    <rect x="-90" width="90" height="90" fill="navy" clip-path="url(#half)"/>
    <rect x="10" y="-80" width="70" height="70" fill="red" mask="url(#hole)"/>
    <rect width="90" height="90" fill="purple" mask="url(#alpha)"/>`,
  'the edge of the page': '<circle r="120" fill="teal"/><circle cx="90" r="50" fill="gold"/><circle cx="300" r="50"/>',
  'thick strokes': `<g fill="none"><circle r="75" stroke="red" stroke-width="30"/>
    <circle r="45" stroke="blue" stroke-width="20" stroke-dasharray="40 30.7" stroke-dashoffset="10"/>
    <path d="M-15 10L0 -15L15 10" stroke="green" stroke-width="18" stroke-linecap="round" stroke-linejoin="round"/></g>`,
  'holes and overlaps': `${[0, 90, 180, 270].map((at) => wedge(90, at, at + 90, at % 180 ? 'khaki' : 'brown')).join('')}
    <path fill-rule="evenodd" fill="navy" d="M0 -70L41 57L-67 -22H67L-41 57Z"/>`,
};

const SIDE = 200;

/** The drawing's colors on white paper, a pixel to the millimeter. */
const pixelsIn = (page, drawing) =>
  page.evaluate(
    async ([text, side]) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d');
      Object.assign(context, { fillStyle: 'white' }).fillRect(0, 0, side, side);
      context.drawImage(image, 0, 0, side, side);
      return context.getImageData(0, 0, side, side).data.join();
    },
    [drawing, SIDE],
  );

test('the area that scores at a point has the color that the browser paints there', async ({ page }) => {
  for (const [name, content] of Object.entries(DRAWINGS)) {
    const board = unwrap(importFile(svg(content)));
    const pixels = (await pixelsIn(page, svg(content))).split(',').map(Number);
    const painted = (at) => pixels.slice(4 * at, 4 * at + 3);
    // A pixel on an edge is a blend of two colors.
    const isFlat = (at) => [-SIDE, -1, 1, SIDE].every((step) => `${painted(at + step)}` === `${painted(at)}`);
    const flat = Array.from({ length: SIDE * SIDE }, (_, at) => at).filter(isFlat);
    const wrong = flat.filter((at) => {
      const point = { x: (at % SIDE) + 0.5 - SIDE / 2, y: Math.floor(at / SIDE) + 0.5 - SIDE / 2 };
      const channels = Buffer.from((drawnAt(board, point)?.color ?? '#ffffff').slice(1), 'hex');
      return painted(at).some((value, index) => Math.abs(value - channels[index]) > 2);
    });
    expect(flat.length, name).toBeGreaterThan(0.85 * SIDE * SIDE);
    expect.soft(wrong.length, name).toBe(0);
  }
});

const TARGET = svg(`<circle r="90" fill="gold"/><circle id="Bull" r="30" fill="red"/><text>9</text>
  <text x="80" y="95">4</text><script>console.error('The drawing ran.')</script><image href="/missing.png" width="9" height="9"/>`);

test('a drawing is shown beside its board, which is used only when asked', async ({ page, stage }) => {
  await goHome(page);
  await choosePicture(page, 'Open a file', 'target.svg', 'image/svg+xml', TARGET);
  const dialog = page.getByRole('dialog', { name: 'A board from a drawing' });
  await expect(dialog.getByRole('img', { name: 'The drawing target.svg' })).toBeVisible();
  await expect(dialog.getByRole('img', { name: 'A board that scores 1 and 9 for Bull' })).toBeVisible();
  await expect(dialog.getByRole('status')).toContainText(/2 areas.*The number 4 found no area.*left out: pictures/);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(ownDesigns(page)).toHaveCount(0);

  await button(page, 'New darts board').click();
  await stage.ready();
  await page.getByText('Shapes', { exact: true }).click();
  const add = (content) =>
    choosePicture(page, 'Add the shapes of an SVG drawing', 'target.svg', 'image/svg+xml', content);
  await add(svg('<text>Hi</text>'));
  await expect(page.getByRole('dialog', { name: /gives no areas/ })).toContainText('no closed shape');
  await page.keyboard.press('Escape');
  await add(TARGET);
  await button(page, 'Add these areas').press('Enter');
  expect((await savedFile(page)).areas).toMatchObject([{ score: 1 }, { name: 'Bull', score: 9 }]);
});
