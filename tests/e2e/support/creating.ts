import { area, box, CLUB, green, tee, way } from '../../fixtures/maps';
import { button, goHome } from './editor';
import { expect } from './test';

/** The club, and a one-hole course that comes before it in the file. */
export const TWO_CLUBS = [
  area({ leisure: 'golf_course', name: 'Pitch & Putt' }, box(2900, -80, 3100, 250)),
  way({ golf: 'hole', ref: '1', par: '3' }, [3000, 0], [3000, 140]),
  tee([3000, 0]),
  green([3000, 140]),
  ...CLUB,
];

export const NO_GOLF = [area({ natural: 'wood' }, box(0, 0, 100, 100))];

export const previewSummary = (page) => page.getByTestId('preview-summary');

export async function newCourse(page, source) {
  await goHome(page);
  await button(page, 'New course').click();
  await page.getByText(source, { exact: true }).click();
}

export async function askGenerator(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(value);
}

export async function useThisCourse(page, stage) {
  await button(page, 'Use this course').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await stage.ready();
}
