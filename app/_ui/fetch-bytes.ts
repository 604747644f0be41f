import { fontPath } from './font-faces';

/** Throws unless the file itself arrives: a host may answer with an error page, and the offline copy with no content. */
export async function fetchBytes(address: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (response.status !== 200 || response.headers.get('Content-Type')?.includes('html'))
    throw new Error(`${address} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

export const fetchFont = (name: string): Promise<Uint8Array> =>
  fetchBytes(new URL(fontPath(name), location.origin)).catch(() => {
    throw new Error('The fonts could not be loaded. Check the connection, and reload the page.');
  });
