import { fontPath } from './font-faces';

/** An error page must not be kept as a font. */
export async function fetchFont(name: string): Promise<Uint8Array> {
  const response = await fetch(new URL(fontPath(name), location.origin)).catch(() => null);
  if (response?.status !== 200 || response.headers.get('Content-Type')?.includes('html'))
    throw new Error('The fonts could not be loaded. Check the connection, and reload the page.');
  return new Uint8Array(await response.arrayBuffer());
}
