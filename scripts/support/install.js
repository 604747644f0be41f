import { unlessFresh } from './fresh.js';
import { run, say } from './run.js';

/** Installs the locked dependencies, unless they are there already. */
export async function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Hexlinks needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(1);
  }
  await unlessFresh('node_modules/.installed', ['package-lock.json'], () => {
    say('Installing dependencies');
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  });
}
