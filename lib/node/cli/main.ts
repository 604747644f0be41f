import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../../core/words';
import { analyze } from './analyze';
import { check } from './check';
import { EXIT, Failure } from './failure';
import { image } from './image';
import { importCommand } from './import';
import { link } from './link';
import { pdf } from './pdf';
import { phrases } from './phrases';
import { serve } from './serve';
import { simulate } from './simulate';
import { SPORT_COMMANDS, withSportOptions } from './sports';
import { endOnOutputError, writeStandardOutput } from './standard-output';

const program = new Command('hexlinks')
  .description('Design, analyze and print Epic Dice Golf courses and Dicey Darts boards. Unofficial.')
  .version(version)
  .showHelpAfterError('Add --help to see how to call it.')
  .configureOutput({ writeOut: writeStandardOutput })
  .exitOverride();

const commands = [
  serve,
  check,
  pdf,
  link,
  phrases,
  ...[image, analyze, simulate, importCommand].map(withSportOptions),
  ...Object.values(SPORT_COMMANDS).flatMap(({ own }) => own),
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

process.stdout.on('error', endOnOutputError);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    console.error(messageOf(error));
    process.exitCode = error instanceof Failure ? error.exitCode : EXIT.badInput;
  }
}
