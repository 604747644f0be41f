import { accept, type Result } from '@/lib/core/file/problem';
import { type Brief, briefOf } from '@/lib/work/brief';
import { parseWork, writeWork } from '@/lib/work/work';
import { fingerprintOf } from './ids';

export interface Description {
  readonly brief: Result<Brief>;
  /** A file of the work has one of these. It has today's version, while the store keeps an older text until it is edited. */
  readonly fingerprints: readonly string[];
}

export function describeWork(text: string): Description {
  const read = parseWork(text);
  if (!read.ok) return { brief: read, fingerprints: [fingerprintOf(text)] };
  return { brief: accept(briefOf(read.value)), fingerprints: [text, writeWork(read.value)].map(fingerprintOf) };
}
