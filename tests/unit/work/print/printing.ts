import { unwrap } from '../../../../lib/core/file/problem';
import { hexAt } from '../../../../lib/core/hex/hex';
import { hexName } from '../../../../lib/core/hex/names';
import { loadFonts } from '../../../../lib/core/print/fonts';
import { planPrint } from '../../../../lib/work/print/job';
import { parseDesign } from '../../../../lib/work/work';
import { courseWith, readProjectFile, readProjectText } from '../../support';
import { readPdf } from './read-pdf';

export const readFont = async (path) => readProjectFile(`public/fonts/${path}`);

/** Fonts that share nothing with those of earlier jobs. */
export const freshFonts = () => loadFonts(readFont);

export const FONTS = await freshFonts();

export const designIn = (path) => unwrap(parseDesign(readProjectText(path)));

export const STARTER = designIn('courses/heron-marsh.course.json');
export const POND = designIn('tests/fixtures/pond-corner.course.json');
export const CLASSIC = designIn('tests/fixtures/classic.darts.json');

/** A design without its designer's words, so that all that prints is Hexlinks' own. */
export const nameless = (design) => ({
  ...design,
  name: '',
  author: '1',
  notes: '',
  sheets: design.sheets?.map((sheet) => ({
    ...sheet,
    name: '',
    holes: sheet.holes.map((hole) => ({ ...hole, name: '', tip: '', coachTip: undefined })),
  })),
});

export const plan = (design, options = {}, extra = []) => planPrint(design, options, { ...FONTS, extra });

/** Prints a design, and reads it back. */
export async function printed(design, options, extra) {
  const { pdf, warnings } = await (await plan(design, options, extra)).write();
  return { ...(await readPdf(pdf)), pdf, warnings };
}

/** Sheets of one terrain, with holes side by side that run from the bottom row to the top one. */
export function plainCourse({ cols, rows = cols, holes = 1, sheets = 1, terrain = '.', holeName }) {
  const hole = (_, index) => {
    const col = Math.floor(((index + 0.5) * cols) / holes);
    return { name: holeName, par: 4, tees: [hexName(hexAt(col, rows - 1))], cup: hexName(hexAt(col, 1)) };
  };
  const sheet = { terrain: Array(rows).fill(terrain.repeat(cols)), holes: Array.from({ length: holes }, hole) };
  return courseWith(...Array(sheets).fill(sheet));
}

/** A hex's printed height, from the distance between the numbers of rows 11 and 21. */
export function hexMmOn({ words }) {
  const [upper, lower] = ['11', '21'].map((row) => words.find(({ text }) => text === row));
  return (lower.y - upper.y) / 10;
}
