import { Command } from 'commander';
import { addressIn } from '../../core/print/options';
import { isOwnComputer } from '../../core/web-address';
import { PRINT_OPTION_SCHEMAS } from '../../work/print/options';
import { shareLink } from '../../work/share-link';
import { warn } from './failure';
import { loadDesign, orFail } from './files';
import { parsedBy } from './flags';
import { printLines } from './output';

/** `hexlinks serve` listens here unless it is told otherwise. */
const USUAL_ADDRESS = 'http://127.0.0.1:3000';

export const link = new Command('link')
  .description('print the share link of a course or a board')
  .argument('<file>')
  .option('--address <url>', 'the public address of Hexlinks', parsedBy(PRINT_OPTION_SCHEMAS.address))
  .action(async (file: string, flags: { address?: string }) => {
    const address = flags.address || addressIn(process.env.HEXLINKS_PUBLIC_URL) || USUAL_ADDRESS;
    printLines([orFail(file, shareLink(await loadDesign(file), address))]);
    if (!flags.address && isOwnComputer(address))
      warn(['The link leads to Hexlinks on the computer that opens it. Give a public one with --address.']);
  });
