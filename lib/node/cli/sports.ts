import type { Command } from 'commander';
import { ALL_SPORTS, type Design } from '../../work/sports';
import { DARTS_COMMANDS } from './darts/commands';
import { Failure } from './failure';
import { GOLF_COMMANDS } from './golf/commands';
import type { SportCommands } from './sport-commands';

export const SPORT_COMMANDS: Readonly<Record<Design['kind'], SportCommands<Design>>> = {
  course: GOLF_COMMANDS,
  board: DARTS_COMMANDS,
};

type SharedCommand = Exclude<keyof SportCommands<Design>, 'own'>;

/** Gives a shared command the options of every sport. */
export function withSportOptions(command: Command): Command {
  for (const commands of Object.values(SPORT_COMMANDS))
    for (const option of commands[command.name() as SharedCommand].options) command.addOption(option);
  return command;
}

/** Returns the commands of a design's sport, unless the call has a flag of another sport. */
export function commandsFor({ kind }: Design, call: Command): SportCommands<Design> {
  for (const other of ALL_SPORTS.filter((sport) => sport.kind !== kind)) {
    const { options, harmless = [] } = SPORT_COMMANDS[other.kind][call.name() as SharedCommand];
    const slip = options.find(
      (option) => call.getOptionValueSource(option.attributeName()) === 'cli' && !harmless.includes(option.name()),
    );
    if (slip) throw new Failure(`${slip.long} does not apply to a ${kind}. It is for a ${other.noun}.`);
  }
  return SPORT_COMMANDS[kind];
}
