import { firstHoleNumber, holesOf } from '../course/course';
import { type Design, titleOf } from '../design/design';
import { layOutMap } from '../drawing/map';
import { PALETTES } from '../drawing/palette';
import { unwrap } from '../file/problem';
import { unofficial } from './furniture';
import { mapPage } from './golf/map-page';
import { type PrintOptions, parsePrintOptions } from './options';
import { PAPERS } from './paper';
import { writePdf } from './pdf';
import { type FontFiles, Typesetter } from './typesetter';

export interface Printout {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly string[];
}

/** Makes the PDF of a design. Throws a `Refusal` that says why if it cannot. */
export async function printDesign(design: Design, given: Partial<PrintOptions>, fonts: FontFiles): Promise<Printout> {
  const options = unwrap(parsePrintOptions(given));
  const press = { type: new Typesetter(fonts), palette: PALETTES[options.style], paper: PAPERS[options.paper] };
  const pages = design.sheets.map((sheet, index) =>
    mapPage(
      press,
      {
        title: titleOf(design),
        subtitle: design.author && `by ${design.author}`,
        bookmark: `Sheet ${index + 1}`,
        layout: layOutMap(sheet),
        map: { palette: press.palette, firstNumber: firstHoleNumber(design, index) },
        holes: holesOf(design).filter((hole) => hole.sheetIndex === index),
        range: sheet.range && {},
        players: 1,
        note: '',
        credits: [design.credit, unofficial('Epic Dice Golf')],
      },
      'auto',
    ),
  );
  const pdf = await writePdf(pages, { title: titleOf(design), author: design.author }, press.type);
  return {
    pdf,
    pages: pages.length,
    warnings: [...press.type.missing].map((character) => `No font has ${character}.`),
  };
}
