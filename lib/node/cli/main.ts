import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../../core/words';
import { loadCommands } from './commands';
import { EXIT, Failure } from './failure';
import { endOnOutputError, writeStandardOutput } from './standard-output';

const program = new Command('hexlinks')
  .description('Design, analyze and print Epic Dice Golf courses and Dicey Darts boards. Unofficial.')
  .version(version)
  .showHelpAfterError('Add --help to see how to call it.')
  .configureOutput({ writeOut: writeStandardOutput })
  .exitOverride();

for (const command of await loadCommands(process.argv[2])) program.addCommand(command.copyInheritedSettings(program));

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
