/** Small pieces of wording that all messages share. */

export const formatNumber = (value: number): string => value.toLocaleString('en-US');

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${formatNumber(amount)} ${amount === 1 ? one : many}`;

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Spells out a small number for running text, as in "two strokes". */
export const countInWords = (amount: number, one: string, many = `${one}s`): string =>
  `${NUMBER_WORDS[amount] ?? formatNumber(amount)} ${amount === 1 ? one : many}`;

export const listAnd = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const listOr = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** Returns the first few, and how many more there are. */
export const shortList = (items: readonly string[], most = 6): string =>
  listAnd(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);

/** Joins the parts of a subtitle, and leaves out those that are empty. */
export const dotted = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' · ');

export const shortened = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Chances that should add up to 1 may miss it by this much. */
const ROUNDING = 1e-12;

export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 - ROUNDING && share >= 0.995 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** Returns a user's text on one line, without the control characters that could steer a terminal or a header. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** Returns a user's value, short enough to stand in a message. */
export function quote(value: unknown): string {
  const text = oneLine(JSON.stringify(value) ?? 'nothing');
  return text.length > 40 ? `${text.slice(0, 39).toWellFormed()}…` : text;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Returns the wanted name, with a number after it if it is taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** Writes a time as in "1:01.5". */
export function formatClock(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
