/** Reads a request's body, or gives null as soon as it is known to be longer than the limit. */
export async function readBody(request: Request, limitBytes: number): Promise<Uint8Array | null> {
  if (Number(request.headers.get('content-length')) > limitBytes) return null;
  const parts: Uint8Array[] = [];
  let length = 0;
  const reader = request.body?.getReader();
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    length += read.value.length;
    if (length > limitBytes) return null;
    parts.push(read.value);
  }
  return Buffer.concat(parts);
}
