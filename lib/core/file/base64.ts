/** A call takes only so many arguments. */
const BYTES_A_CALL = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += BYTES_A_CALL)
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_A_CALL));
  return btoa(text);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
