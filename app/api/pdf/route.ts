import { LIMITS, tooLarge } from '@/lib/core/file/limits';
import type { Problem } from '@/lib/core/file/problem';
import { addressIn } from '@/lib/core/print/options';
import { DEFAULT_PRINT_OPTIONS, optionsForLocale, parsePrintOptions } from '@/lib/work/print/options';
import { readBody } from './body';
import type { PrintResult } from './messages';
import { PrintThread } from './print-thread';
import { JobQueue } from './queue';

const MOST_JOBS = 24;
const RETRY_SECONDS = '5';

const queue = new JobQueue(MOST_JOBS);
const thread = new PrintThread();

const failure = (status: number, problems: readonly Problem[], headers?: HeadersInit): Response =>
  Response.json({ problems }, { status, headers });

/** Answers a client that has hung up, which is no error of the server. */
const abandoned = (): Response => new Response(null, { status: 499 });

function responseFor(result: PrintResult): Response {
  if (!result.ok) return failure(400, result.problems);
  const { pdf, pages, warnings } = result.value.printout;
  return new Response(pdf, {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': result.value.disposition,
      'Cache-Control': 'no-store',
      'Hexlinks-Pages': String(pages),
      'Hexlinks-Warnings': encodeURIComponent(JSON.stringify(warnings)),
    },
  });
}

/** An option that is given more than once is a list. */
function optionsIn({ searchParams }: URL): Record<string, string> {
  return Object.fromEntries([...searchParams.keys()].map((name) => [name, searchParams.getAll(name).join(',')]));
}

export async function POST(request: Request): Promise<Response> {
  const languages = request.headers.get('accept-language') ?? '';
  const defaults = {
    ...DEFAULT_PRINT_OPTIONS,
    ...optionsForLocale(languages),
    address: addressIn(process.env.HEXLINKS_PUBLIC_URL),
  };
  const options = parsePrintOptions(optionsIn(new URL(request.url)), defaults);
  if (!options.ok) return failure(400, options.problems);
  const response = await queue.admit(async () => {
    const body = await readBody(request, LIMITS.fileBytes).catch(() => undefined);
    if (body === undefined) return abandoned();
    if (!body) return failure(413, [{ path: '', message: tooLarge() }]);
    const { signal } = request;
    const locales = languages.split(',').map((each) => each.split(';')[0].trim());
    const result = await queue.inTurn(() => thread.print({ body, options: options.value, locales }, signal), signal);
    return result ? responseFor(result) : abandoned();
  });
  const busy = { path: '', message: 'The server is busy. Retry in a few seconds.' };
  return response ?? failure(503, [busy], { 'Retry-After': RETRY_SECONDS });
}
