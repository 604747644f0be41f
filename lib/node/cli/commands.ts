/** The commands, in the order of the help. Loading them all takes longer than many a job, so a call loads only its own. */
import type { Command } from 'commander';

const forAllSports = async (command: Command): Promise<Command> => (await import('./sports')).withSportOptions(command);

const SHARED_COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).serve],
  ['check', async () => (await import('./check')).check],
  ['pdf', async () => (await import('./pdf')).pdf],
  ['link', async () => (await import('./link')).link],
  ['phrases', async () => (await import('./phrases')).phrases],
  ['image', async () => forAllSports((await import('./image')).image)],
  ['analyze', async () => forAllSports((await import('./analyze')).analyze)],
  ['simulate', async () => forAllSports((await import('./simulate')).simulate)],
  ['import', async () => forAllSports((await import('./import')).importCommand)],
]);

/** A first argument that names no command gets all of them, for the help and for a suggestion. */
export async function loadCommands(name = ''): Promise<Command[]> {
  const load = SHARED_COMMANDS.get(name);
  if (load) return [await load()];
  const own = Object.values((await import('./sports')).SPORT_COMMANDS).flatMap((commands) => commands.own);
  if (own.some((command) => command.name() === name)) return own;
  return [...(await Promise.all([...SHARED_COMMANDS.values()].map((each) => each()))), ...own];
}
