import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const answers = (url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

/** Starts the built app, for a test or benchmark that must not share its server. */
export async function startServer(port, env = {}, cwd = '.') {
  const child = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', String(port)], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  let hasSpoken = false;
  child.stdout.on('data', () => {
    hasSpoken = true;
  });
  while (!(hasSpoken && (await answers(url)))) {
    if (child.exitCode !== null) throw new Error(`The server did not start on port ${port}.`);
    await setTimeout(50);
  }
  return {
    url,
    pid: child.pid,
    print: (body, query = '') => fetch(`${url}/api/pdf?${query}`, { method: 'POST', body }),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
