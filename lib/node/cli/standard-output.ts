/** All results leave through here, so that none is lost without a word. */
import { fstatSync, writeFileSync } from 'node:fs';
import { EXIT, reasonOf } from './failure';

/** A reader such as `head` may close the pipe early, which is no failure. */
export function endOnOutputError(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  console.error(`Standard output cannot be written: ${reasonOf(error)}.`);
  process.exit(EXIT.badInput);
}

/** Calls `onWritten` once all of it is out, and ends the program if that cannot be. */
export function writeStandardOutput(content: string | Uint8Array, onWritten?: () => void): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) {
    stdout.write(content, (error) => (error ? endOnOutputError(error) : onWritten?.()));
    return;
  }
  try {
    // Node's stream would not notice that a filling disk took only a part.
    writeFileSync(stdout.fd, content);
  } catch (error) {
    endOnOutputError(error);
  }
  onWritten?.();
}
