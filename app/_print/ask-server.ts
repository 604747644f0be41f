import { HAS_SERVER } from '@/app/_ui/deployment';
import { type Design, writeDesign } from '@/lib/design/design';
import type { Printout } from '@/lib/design/print/job';
import { type PrintOptions, queryOf } from '@/lib/design/print/options';

/** For the whole answer. The browser prints most jobs in less. */
const PATIENCE_MS = 5000;

/** A server that was too slow is left alone for this long, or every change of an option would wait for it again. */
const PAUSE_MS = 60_000;

const LONGEST_ENDING = 32;

let pausedUntil = 0;

function isWholePdf(bytes: Uint8Array): boolean {
  const text = (part: Uint8Array): string => new TextDecoder().decode(part);
  return text(bytes.subarray(0, 5)) === '%PDF-' && text(bytes.subarray(-LONGEST_ENDING)).includes('%%EOF');
}

/** A filter or a sign-in page on the way may answer 200 in the server's place. */
async function printoutIn(response: Response): Promise<Printout | null> {
  const pages = Number(response.headers.get('Hexlinks-Pages'));
  if (response.status !== 200 || !(pages > 0)) return null;
  const pdf = new Uint8Array(await response.arrayBuffer());
  const warnings = JSON.parse(decodeURIComponent(response.headers.get('Hexlinks-Warnings') ?? '[]'));
  return isWholePdf(pdf) ? { pdf, pages, warnings } : null;
}

/** Gives null unless a PDF comes back in good time. */
export async function askServer(design: Design, options: PrintOptions, signal: AbortSignal): Promise<Printout | null> {
  if (!HAS_SERVER || !navigator.onLine || performance.now() < pausedUntil) return null;
  const request = new AbortController();
  signal.addEventListener('abort', () => request.abort());
  const timer = setTimeout(() => {
    pausedUntil = performance.now() + PAUSE_MS;
    request.abort();
  }, PATIENCE_MS);
  return fetch(`/api/pdf?${queryOf(options)}`, { method: 'POST', body: writeDesign(design), signal: request.signal })
    .then(printoutIn)
    .catch(() => null)
    .finally(() => clearTimeout(timer));
}
