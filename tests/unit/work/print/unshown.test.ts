import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { firstPayloadIn } from '../../../../lib/core/links/envelope';
import { newEvent } from '../../../../lib/golf/events/new-event';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { invitationIn, invitationLink } from '../../../../lib/golf/sharing/event-links';
import { packOf } from '../../../../lib/work/pack';
import { printedCodes } from '../../../../lib/work/print/as-printed';
import { DEFAULT_PRINT_OPTIONS } from '../../../../lib/work/print/options';
import { shopFiles } from '../../../../lib/work/print/shop';
import { parseShareLink, shareLink } from '../../../../lib/work/share-link';
import { parseDesign, writeWork } from '../../../../lib/work/work';
import { pictureUrl } from '../../pictures';
import { readWith } from '../../support';
import { FONTS } from './printing';

const HIDDEN = { memo: 'secret' };
const [COVER, UNUSED] = [pictureUrl(2, 4), pictureUrl(3, 3)];

const COURSE = unwrap(
  readWith(
    {
      ...HIDDEN,
      holes: [
        { ...HIDDEN, par: 3, tees: ['B11'], cup: 'B2', tip: `${'Keep left. '.repeat(30)}secret` },
        { par: 3, tees: ['K11'], cup: 'K2', tip: 'Keep right.' },
      ],
      range: { ...HIDDEN, tees: ['F11'], zones: [{ ...HIDDEN, points: 1, hexes: ['F2'] }] },
      labels: [
        { ...HIDDEN, text: 'Inn', hex: 'A1' },
        { text: 'secret', hex: 'ZZ99' },
      ],
      decorations: [{ ...HIDDEN, picture: 'secret', hex: 'D4' }],
      paths: [{ ...HIDDEN, hexes: ['A1', 'A5'] }],
      tracing: { picture: 'secret', x: 0, y: 0, width: 1, turn: 0, opacity: 1 },
    },
    {
      ...HIDDEN,
      $schema: 'file:///home/secret/course.schema.json',
      notes: 'My notes',
      rules: { ...HIDDEN, wind: 'light', local: `${'No talking. '.repeat(60)}secret` },
      pictures: { secret: pictureUrl(2, 2), unused: UNUSED },
      cover: COVER,
    },
  ),
);

const BOARD = unwrap(
  parseDesign(
    JSON.stringify({
      ...HIDDEN,
      format: 'hexlinks-darts',
      version: 1,
      name: 'Test',
      notes: 'My notes',
      rings: [{ ...HIDDEN, outerMm: 40, scores: [1] }],
      areas: [{ ...HIDDEN, score: 6, outline: 'M-20 -45L0 -75L20 -45Z' }],
    }),
  ),
);

function inCode(design, options, pack) {
  const setup = { options: { ...DEFAULT_PRINT_OPTIONS, ...options }, say: () => '' };
  const [{ link }] = unwrap(printedCodes(setup, design, Boolean(pack))('https://example.org', 177));
  return unwrap(parseShareLink(link));
}

test.each([COURSE, BOARD])('the QR code of a $kind holds nothing that its pages do not show', (design) => {
  expect(writeWork(inCode(design))).not.toMatch(/secret|unused|My notes|"cover"/);
  expect(inCode(design, { include: ['notes'], title: 'Gift' })).toMatchObject({ name: 'Gift', notes: 'My notes' });
});

test('cover art goes along only where it is printed, and what the map shows always does', () => {
  const include = ['cover'];
  expect(inCode(COURSE, { include }).cover.source).toBe(COVER);
  expect(inCode(COURSE, { include, style: 'ink-saver' }).cover).toBeUndefined();
  expect(inCode(COURSE, { include }, packOf([COURSE])).cover).toBeUndefined();
  expect(inCode(COURSE)).toMatchObject({
    rules: { wind: 'light' },
    sheets: [{ tiles: COURSE.sheets[0].tiles, holes: [{}, { tip: 'Keep right.' }], decorations: { length: 3 } }],
  });
});

test('so it is with the files in a shop’s zip', async () => {
  const { files } = await shopFiles(BOARD, { ...DEFAULT_PRINT_OPTIONS, title: 'Gift' }, FONTS);
  expect(unwrap(parseDesign(String(Buffer.from(files['designs/gift.darts.json']))))).toEqual(
    inCode(BOARD, { title: 'Gift' }),
  );
});

test('an invitation holds no unknown field, and no tip for a hole that is not played', () => {
  const terms = { course: COURSE, holes: [1], competition: 'stroke', difficulty: 'standard', winds: '' };
  const link = unwrap(invitationLink(newEvent('Cup', '3f9a60c1', terms, RULEBOOK), ''));
  const text = writeWork(unwrap(invitationIn(unwrap(firstPayloadIn(link)))).course);
  expect(text).toContain('Keep left.');
  expect(text).not.toMatch(/secret|unused|My notes|Keep right/);
});

test('a share link holds no picture that is on no map', () => {
  expect(writeWork(unwrap(parseShareLink(unwrap(shareLink(COURSE, '')))))).not.toContain(UNUSED);
});
