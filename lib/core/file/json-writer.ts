import { exceeds, LIMITS } from './limits';

class Inline {
  constructor(readonly value: unknown) {}
}

/** Marks a value that `writeJson` keeps on one line. */
export const inline = (value: unknown): unknown => new Inline(value);

export const inlineEach = (fields: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, inline(value)]));

/** `indent` is null inside a value that stays on one line. */
function write(value: unknown, indent: string | null): string {
  if (value instanceof Inline) return write(value.value, null);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = indent === null ? null : `${indent}  `;
  const isList = Array.isArray(value);
  const items = isList
    ? value.map((item) => write(item, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}: ${write(item, inner)}`);
  const [start, end] = isList ? '[]' : '{}';
  if (items.length === 0) return start + end;
  if (indent !== null) return `${start}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${end}`;
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/**
 * Writes JSON with one item on each line, so that a small change is a small diff. A text that would pass the limit goes
 * on one line.
 */
export function writeJson(value: unknown, limitBytes: number = LIMITS.fileBytes): string {
  const roomy = `${write(value, '')}\n`;
  return exceeds(roomy, limitBytes) ? JSON.stringify(JSON.parse(roomy)) : roomy;
}
