/** This thread does all that takes time or memory, from reading the file on, so that ending it ends the job. */

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { fileNameFor } from '@/lib/core/file/file-name';
import { LONGEST_NOTES } from '@/lib/core/file/limits';
import { accept, Refusal, refuse } from '@/lib/core/file/problem';
import { readText } from '@/lib/core/file/text';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import { fileTitle, lengthOfProse } from '@/lib/core/print/options';
import { planPrint } from '@/lib/work/print/job';
import { parseDesign } from '@/lib/work/work';
import { type PrintRequest, type PrintResult, tooLargeForServer } from './messages';

/** A job that draws more hexes is refused untried. This many allow the largest course, or the report on a usual 18 holes. */
const MOST_EFFORT = 300_000;

let fonts: FontFiles | undefined;

function contentDisposition(title: string): string {
  const ascii = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, ' ');
  return `attachment; filename="${fileNameFor(ascii, 'pdf')}"; filename*=UTF-8''${encodeURIComponent(fileNameFor(title, 'pdf'))}`;
}

async function print({ body, options, locales }: PrintRequest): Promise<PrintResult> {
  const read = readText(body, parseDesign);
  if (!read.ok) return read;
  if (lengthOfProse(read.value, options) > LONGEST_NOTES) return tooLargeForServer();
  fonts ??= await loadFonts((name) => readFile(join(process.cwd(), 'public', 'fonts', name)));
  try {
    const job = await planPrint(read.value, options, { ...fonts, locales });
    if (job.effort > MOST_EFFORT) return tooLargeForServer();
    return accept({ printout: await job.write(), disposition: contentDisposition(fileTitle(read.value, options)) });
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}

parentPort?.on('message', async (request: PrintRequest) => {
  const result = await print(request);
  parentPort?.postMessage(result, result.ok ? [result.value.printout.pdf.buffer] : []);
});
