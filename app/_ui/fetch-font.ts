import { fetchBytes } from './fetch-bytes';
import { fontPath } from './font-faces';

export const fetchFont = (name: string): Promise<Uint8Array> =>
  fetchBytes(new URL(fontPath(name), location.origin)).catch(() => {
    throw new Error('The fonts could not be loaded. Check the connection, and reload the page.');
  });
