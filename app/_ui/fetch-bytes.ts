/** Throws unless the file itself arrives: a host may answer with an error page, and the offline copy with no content. */
export async function fetchBytes(address: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (response.status !== 200 || response.headers.get('Content-Type')?.includes('html'))
    throw new Error(`${address} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}
