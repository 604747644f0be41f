import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../../core/words';
import { analyze } from './analyze';
import { check } from './check';
import { balance } from './darts/balance';
import { EXIT, Failure } from './failure';
import { coach } from './golf/coach';
import { generate } from './golf/generate';
import { improve } from './golf/improve';
import { image } from './image';
import { importCommand } from './import';
import { link } from './link';
import { pdf } from './pdf';
import { phrases } from './phrases';
import { serve } from './serve';
import { simulate } from './simulate';
import { endOnOutputError, writeStandardOutput } from './standard-output';

const program = new Command('hexlinks')
  .description('Design, analyze and print Epic Dice Golf courses and Dicey Darts boards. Unofficial.')
  .version(version)
  .showHelpAfterError('Add --help to see how to call it.')
  .configureOutput({ writeOut: writeStandardOutput })
  .exitOverride();

for (const command of [
  serve,
  check,
  pdf,
  link,
  phrases,
  image,
  analyze,
  coach,
  improve,
  balance,
  simulate,
  generate,
  importCommand,
])
  program.addCommand(command.copyInheritedSettings(program));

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
