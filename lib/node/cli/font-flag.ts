import { Option } from 'commander';
import { MEGABYTE } from '../../core/file/limits';
import { orFail, readBytes } from './files';

const LARGEST_FONT_BYTES = 128 * MEGABYTE;

export interface FontFlag {
  readonly font?: readonly string[];
}

export const fontOption = (): Option =>
  new Option('--font <file>', 'a font for characters that Noto Sans lacks; may be repeated').argParser(
    (file, files: string[] = []) => [...files, file],
  );

export const readFonts = (paths: readonly string[] = []): Promise<Uint8Array[]> =>
  Promise.all(paths.map(async (path) => orFail(path, await readBytes(path, LARGEST_FONT_BYTES))));
