import { accept, type Result, refuse } from '../file/problem';
import { formatNumber } from '../words';
import { compressFields, type LinkFields, MOST_TEXT_BYTES } from './compressed-fields';
import { dataOf, type LinkPayload, LONGEST_DATA } from './envelope';

/** Makes the data of a link from the text of a design's file, and perhaps `more`. */
export function compressDesign(kind: LinkPayload['kind'], file: string, more?: LinkFields['more']): Result<string> {
  const tooMuch = (why: string): Result<never> =>
    refuse(`This design is too large for a link: ${why}. Send the file instead.`);
  const bytes = compressFields({ design: JSON.parse(file), more });
  if (!bytes) return tooMuch(`its text is longer than the limit of ${formatNumber(MOST_TEXT_BYTES)} bytes`);
  const data = dataOf({ kind, bytes });
  return data.length > LONGEST_DATA
    ? tooMuch(`it needs ${formatNumber(data.length)} characters, and the limit is ${formatNumber(LONGEST_DATA)}`)
    : accept(data);
}
