import { unlessFresh } from './fresh.js';
import { run, say } from './run.js';

const OUTPUT = 'public/pictures';
const SCRIPT = 'scripts/draw-pictures.ts';
const INPUTS = [SCRIPT, 'app/icon.svg', 'courses', 'lib', 'public/fonts', 'package-lock.json'];

/** Draws the app's icons and the pictures of the bundled designs, so that the home screen needs no code for them. */
export const buildPictures = () =>
  unlessFresh(`${OUTPUT}/.built`, INPUTS, () => {
    say('Drawing the icons and the library');
    run(process.execPath, ['--import', 'tsx', SCRIPT, OUTPUT]);
  });
