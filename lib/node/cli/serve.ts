import { type AddressInfo, createServer } from 'node:net';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../core/file/fields';
import { APP_FOLDER } from '../installation';
import { Failure } from './failure';
import { parsedBy } from './flags';

const FIRST_PORT = 3000;
const PORTS_TO_TRY = 20;

/** Resolves to the port it could listen on, or to the reason why not. */
const probe = (port: number, host: string): Promise<number | NodeJS.ErrnoException> =>
  new Promise((resolve) => {
    const server = createServer().once('error', resolve);
    server.listen(port, host, () => {
      const { port: given } = server.address() as AddressInfo;
      server.close(() => resolve(given));
    });
  });

async function choosePort(wanted: number | undefined, host: string): Promise<number> {
  const ports =
    wanted === undefined ? Array.from({ length: PORTS_TO_TRY }, (_, index) => FIRST_PORT + index) : [wanted];
  for (const port of ports) {
    const outcome = await probe(port, host);
    if (typeof outcome === 'number') return outcome;
    if (outcome.code !== 'EADDRINUSE')
      throw new Failure(`Cannot listen on ${host}, port ${port} (${outcome.code}). Check --host and --port.`);
  }
  throw new Failure(`Port ${ports[0]} is in use. Choose another with --port.`);
}

export const serve = new Command('serve')
  .description('start the app')
  .addOption(
    new Option('--port <number>', `the port (default: the first free one from ${FIRST_PORT})`)
      .env('PORT')
      // Shells and hosting services leave a variable empty to unset it.
      .argParser((text) => (text.trim() === '' ? '' : parsedBy(wholeNumber(0, 65_535))(text))),
  )
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .action(async ({ port, host }: { port?: number | ''; host: string }) => {
    Object.assign(process.env, {
      PORT: String(await choosePort(port === '' ? undefined : port, host)),
      HOSTNAME: host,
      NEXT_TELEMETRY_DISABLED: '1',
    });
    // Next's server prints its address once it listens.
    await import(new URL('server.js', APP_FOLDER).href);
  });
