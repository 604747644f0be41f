import { Command } from 'commander';
import { kindOf } from '../../core/file/kind';
import { count, oneLine } from '../../core/words';
import { areasOf } from '../../darts/board/board';
import { describeSize } from '../../darts/board/extent';
import { writeBoard } from '../../darts/board/file';
import { nameForDrawing } from '../../darts/import/name';
import { holesOf, totalPar } from '../../golf/course/course';
import { writeCourse } from '../../golf/course/write';
import { chooseSite } from '../../golf/import/choose-site';
import { importCourse } from '../../golf/import/import';
import { MAP_FILE_BYTES } from '../../golf/import/limits';
import { openGolfMap, surveySite } from '../../golf/import/survey';
import { bundledFonts } from '../installation';
import { loadResvg } from '../resvg';
import { orFail, readBytes, refuseToOverwrite, writeOutput } from './files';
import { ProgressBar } from './progress';

async function importDrawing(file: string, bytes: Uint8Array, output: string): Promise<void> {
  // The reader of drawings is slow to load, and no other command needs it.
  const [{ boardFromSvg }, { Resvg }, fonts] = await Promise.all([
    import('../../darts/import/svg'),
    loadResvg(),
    bundledFonts(),
  ]);
  const board = orFail(file, boardFromSvg(bytes, nameForDrawing(file), { Resvg, font: fonts.body }));
  await writeOutput(output, writeBoard(board));
  console.error(
    `Wrote ${output}: ${oneLine(board.name)}, ${count(areasOf(board).length, 'area')}, ${describeSize(board)}.`,
  );
}

export const importCommand = new Command('import')
  .description(
    'make a course from OpenStreetMap (.osm, Overpass JSON, GeoJSON) or Google Earth (KML, KMZ), or a board from an SVG drawing',
  )
  .argument('<file>')
  .option('--course <name>', 'which course, if the file has several')
  .requiredOption('-o, --output <file>', 'the file to write, or - for standard output')
  .action(async (file: string, { course: name, output }: { course?: string; output: string }) => {
    await refuseToOverwrite(output, file);
    const bytes = orFail(file, await readBytes(file, MAP_FILE_BYTES));
    if (kindOf(bytes, file) === 'svg') return importDrawing(file, bytes, output);
    const { map, sites } = openGolfMap(bytes);
    const survey = surveySite(map, chooseSite(sites, name));
    const bar = new ProgressBar('Fitting');
    bar.show(0);
    const { course, assumptions, fitting } = importCourse(survey, survey.holes, (done) =>
      bar.show(done / survey.holes.length),
    );
    bar.clear();
    await writeOutput(output, writeCourse(course));
    for (const assumption of assumptions) console.error(`assumed: ${assumption}`);
    for (const step of fitting) console.error(`fitted: ${step}`);
    console.error(
      `Wrote ${output}: ${course.name}, ${count(holesOf(course).length, 'hole')} on ${count(course.sheets.length, 'sheet')}, par ${totalPar(course)}.`,
    );
  });
