import { Command } from 'commander';
import { kindOf } from '../../core/file/kind';
import { IMPORT_FILE_BYTES } from '../../core/file/limits';
import { ALL_SPORTS, sportThatImports } from '../../work/sports';
import { orFail, readBytes, refuseToOverwrite } from './files';
import { SPORT_COMMANDS } from './sports';

export const importCommand = new Command('import')
  .description(
    'make a course from OpenStreetMap (.osm, Overpass JSON, GeoJSON) or Google Earth (KML, KMZ), or a board from an SVG drawing',
  )
  .argument('<file>')
  .requiredOption('-o, --output <file>', 'the file to write, or - for standard output')
  .action(async (file: string, flags: { output: string }) => {
    await refuseToOverwrite(flags.output, file);
    const bytes = orFail(file, await readBytes(file, IMPORT_FILE_BYTES));
    // A file of no known kind goes to the first sport, whose reader can say what is wrong with it.
    const { kind } = sportThatImports(kindOf(bytes, file)) ?? ALL_SPORTS[0];
    await SPORT_COMMANDS[kind].import.run(file, bytes, flags);
  });
