import { Command } from 'commander';
import { count } from '../../core/words';
import { holesOf, totalPar } from '../../golf/course/course';
import { writeCourse } from '../../golf/course/write';
import { MAP_FILE_BYTES } from '../../golf/import/detect';
import { importSite, openGolfMap } from '../../golf/import/import';
import { chooseSite } from '../../golf/import/sites';
import { orFail, readBytes, writeOutput } from './files';

export const importCommand = new Command('import')
  .description('make a course from an OpenStreetMap export (.osm, Overpass JSON or GeoJSON)')
  .argument('<file>')
  .option('--course <name>', 'which course, if the file has several')
  .requiredOption('-o, --output <file>', 'the course file to write, or - for standard output')
  .action(async (file: string, { course: name, output }: { course?: string; output: string }) => {
    const { map, sites } = openGolfMap(orFail(file, await readBytes(file, MAP_FILE_BYTES)));
    const { course, assumptions } = importSite(map, chooseSite(sites, name));
    await writeOutput(output, writeCourse(course), file);
    for (const assumption of assumptions) console.error(`assumed: ${assumption}`);
    console.error(
      `Wrote ${output}: ${course.name}, ${count(holesOf(course).length, 'hole')} on ${count(course.sheets.length, 'sheet')}, par ${totalPar(course)}.`,
    );
  });
