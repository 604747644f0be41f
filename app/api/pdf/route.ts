import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { LIMITS, LONGEST_NOTES, tooLarge } from '@/lib/core/file/limits';
import { type Problem, Refusal } from '@/lib/core/file/problem';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import { paperForLocale } from '@/lib/core/print/paper';
import { parseDesign } from '@/lib/design/design';
import { planPrint } from '@/lib/design/print/job';
import { addressIn, DEFAULT_PRINT_OPTIONS, type PrintOptions, parsePrintOptions } from '@/lib/design/print/options';
import { readBody } from './body';
import { JobQueue } from './queue';

const MOST_JOBS = 24;

/** In hexes drawn: the largest course with a cover, or the report on a usual 18 holes. */
const MOST_EFFORT = 300_000;

const TOO_MUCH_WORK =
  'This job is too large for the server. Use the print screen or "hexlinks pdf", which make it on your own computer.';
const RETRY_SECONDS = '5';

const queue = new JobQueue(MOST_JOBS);
let fonts: Promise<FontFiles> | undefined;

const failure = (status: number, problems: readonly Problem[], headers?: HeadersInit): Response =>
  Response.json({ problems }, { status, headers });

/** For a client that has hung up, which is no error of the server. */
const abandoned = (): Response => new Response(null, { status: 499 });

function contentDisposition(title: string): string {
  const plain = fileNameFor(
    title
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^ -~]/g, ' '),
    'pdf',
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(fileNameFor(title, 'pdf'))}`;
}

async function print(body: Uint8Array, options: PrintOptions): Promise<Response> {
  const read = parseDesign(body);
  if (!read.ok) return failure(400, read.problems);
  fonts ??= loadFonts((name) => readFile(join(process.cwd(), 'public', 'fonts', name)));
  try {
    // Notes are wrapped in one go, during which no other request is answered.
    if (options.include.includes('notes') && read.value.notes.length > LONGEST_NOTES) throw new Refusal(TOO_MUCH_WORK);
    const job = planPrint(read.value, options, await fonts);
    if (job.effort > MOST_EFFORT) throw new Refusal(TOO_MUCH_WORK);
    const { pdf, pages, warnings } = await job.write();
    return new Response(pdf, {
      headers: {
        'Content-Type': 'application/pdf',
        'Content-Disposition': contentDisposition(titleOf(read.value)),
        'Cache-Control': 'no-store',
        'Hexlinks-Pages': String(pages),
        'Hexlinks-Warnings': encodeURIComponent(JSON.stringify(warnings)),
      },
    });
  } catch (error) {
    if (error instanceof Refusal) return failure(400, [{ path: '', message: error.message }]);
    throw error;
  }
}

/** An option that is given more than once is a list. */
function optionsIn({ searchParams }: URL): Record<string, string> {
  return Object.fromEntries([...searchParams.keys()].map((name) => [name, searchParams.getAll(name).join(',')]));
}

export async function POST(request: Request): Promise<Response> {
  const defaults = {
    ...DEFAULT_PRINT_OPTIONS,
    paper: paperForLocale(request.headers.get('accept-language')),
    address: addressIn(process.env.HEXLINKS_PUBLIC_URL),
  };
  const options = parsePrintOptions(optionsIn(new URL(request.url)), defaults);
  if (!options.ok) return failure(400, options.problems);
  const response = await queue.admit(async () => {
    const body = await readBody(request, LIMITS.fileBytes).catch(() => undefined);
    if (body === undefined) return abandoned();
    if (!body) return failure(413, [{ path: '', message: tooLarge() }]);
    // A live preview drops its request as soon as an option changes.
    return queue.inTurn(async () => (request.signal.aborted ? abandoned() : print(body, options.value)));
  });
  return (
    response ??
    failure(503, [{ path: '', message: 'The server is busy. Retry in a few seconds.' }], {
      'Retry-After': RETRY_SECONDS,
    })
  );
}
