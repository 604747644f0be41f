import { Command } from 'commander';
import { holesOf, totalPar } from '../course/course';
import { writeCourse } from '../course/write';
import { count } from '../file/words';
import { importSite, openGolfMap } from '../osm/import';
import { chooseSite } from '../osm/sites';
import { MAP_FILE_BYTES } from '../osm/sniff';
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
