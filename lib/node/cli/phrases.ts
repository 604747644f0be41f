import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { readTextOnDemand } from '../../core/file/text-on-demand';
import type { Language } from '../../core/language/catalog';
import { builtInFor, LANGUAGE_CODES, type LanguageCode } from '../../core/language/codes';
import { LANGUAGE_FILE_BYTES, parseLanguage, writeLanguage } from '../../core/language/file';
import { listOr, quote } from '../../core/words';
import { Failure } from './failure';
import { orFail, readBytes, writeOutput } from './files';

/** `name` is the code of a built-in language, or else a file. */
export async function loadLanguage(name: string): Promise<LanguageCode | Language> {
  const code = builtInFor(name);
  if (code) return code;
  if (name !== '-' && !existsSync(name))
    throw new Failure(
      `The language should be ${listOr([...LANGUAGE_CODES, 'a file'])}, not ${quote(name)}. "hexlinks phrases" writes a file to translate.`,
    );
  return orFail(name, await readTextOnDemand(orFail(name, await readBytes(name, LANGUAGE_FILE_BYTES)), parseLanguage));
}

export const phrases = new Command('phrases')
  .description('write the phrases of a print as a language file, to translate')
  .argument('[language]', `to start from: ${listOr([...LANGUAGE_CODES, 'a language file'])}`, 'en')
  .requiredOption('-o, --output <file>', 'the file to write, or - for standard output')
  .action(async (name: string, { output }: { output: string }) => {
    const { languageOf } = await import('../../core/language/built-in');
    await writeOutput(output, writeLanguage(languageOf(await loadLanguage(name))), name);
    console.error(`Wrote ${output}.`);
  });
