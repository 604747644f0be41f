import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUNDLED_IDS } from '../../app/_store/bundled';
import { loadFonts } from '../../lib/core/print/fonts';
import { pagesOf } from '../../lib/golf/course/pages';
import { isLesson } from '../../lib/golf/teaching/school';
import { planPrint } from '../../lib/work/print/job';
import { parseDesign, problemsOf, writeWork } from '../../lib/work/work';
import { readProjectFile } from './support';

const files = readdirSync(new URL('../../courses', import.meta.url));
const idOf = (file) => `bundled-${file.split('.')[0]}`;
const fonts = await loadFonts(async (name) => readProjectFile(`public/fonts/${name}`));

test('the home screen offers every file in courses/', () => {
  expect(BUNDLED_IDS.toSorted()).toEqual(files.map(idOf).toSorted());
});

describe.each(files)('%s', (file) => {
  const text = readProjectFile(`courses/${file}`).toString();
  const { value: design, warnings } = parseDesign(text);

  test('is clean, and as the writer would write it', async () => {
    expect([...warnings, ...(await problemsOf(design))]).toEqual([]);
    expect(writeWork(design)).toBe(text);
  });

  test.each(['a4', 'letter'])(
    'prints a page for each of its own, and a card for a course that is no lesson, on %s without a warning',
    { timeout: 30_000 },
    async (paper) => {
      const printout = await (await planPrint(design, { paper }, fonts)).write();
      const pages = (design.sheets?.flatMap(pagesOf).length ?? 0) + Number(!isLesson(design));
      expect(printout).toMatchObject({ pages, warnings: [] });
    },
  );
});
