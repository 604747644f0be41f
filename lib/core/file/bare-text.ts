/**
 * Text without what often comes around it: a byte-order mark, or the two lines of backticks of a chat.
 * Line numbers stay as they are.
 */
export function bareText(text: string): string {
  const unmarked = text.replace(/^\uFEFF+/, '');
  if (!/^\s*```/.test(unmarked)) return unmarked;
  return unmarked
    .replace(/```\w*/, '')
    .trimEnd()
    .replace(/```$/, '');
}
