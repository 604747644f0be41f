import { formatNumber, quote } from '@/lib/core/words';

export interface Bounds {
  readonly min: number;
  readonly max: number;
  /** A step of 1, which is the default, allows whole numbers only. */
  readonly step?: number;
}

function describeBounds({ min, max, step = 1 }: Bounds): string {
  return `a ${step === 1 ? 'whole ' : ''}number from ${formatNumber(min)} to ${formatNumber(max)}`;
}

/** A number may have a decimal point or comma. A comma before three digits may mean thousands, so it is not guessed at. */
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+|\d*,\d{0,2})$/;

/** Returns null if the text is no number within the bounds. */
export function readNumber(typed: string, { min, max, step = 1 }: Bounds): number | null {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  const value = NUMBER.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  return value >= min && value <= max && (step !== 1 || Number.isInteger(value)) ? value + 0 : null;
}

/** Gives a few words to show beside a field whose text would be refused. */
export function hintFor(typed: string, { min, max }: Bounds): string {
  const isFraction = readNumber(typed, { min, max, step: 0.5 }) !== null;
  return isFraction ? 'Whole numbers' : `${formatNumber(min)} to ${formatNumber(max)}`;
}

export const describeRefusal = (label: string, typed: string, bounds: Bounds, kept?: number): string =>
  `${label} has to be ${describeBounds(bounds)}${typed.trim() && `, not ${quote(typed.trim())}`}. It stays ${kept ?? 'blank'}.`;
